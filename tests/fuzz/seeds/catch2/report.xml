<?xml version="1.0" encoding="UTF-8"?>
<Catch2TestRun name="c2" rng-seed="1475188805" xml-format-version="3" catch2-version="3.16.0">
  <TestCase name="Fibonacci" filename="c2.cc" line="5">
    <BenchmarkResults name="fib 10" samples="10" resamples="1000" iterations="65" clockResolution="36.6593" estimatedDuration="370500">
      <!-- All values in nano seconds -->
      <mean value="658.758" lowerBound="656.709" upperBound="665.908" ci="0.95"/>
      <standardDeviation value="5.61499" lowerBound="0.795847" upperBound="9.42757" ci="0.95"/>
      <outliers variance="0.09" lowMild="0" lowSevere="0" highMild="1" highSevere="1"/>
    </BenchmarkResults>
    <BenchmarkResults name="a name so long that it is wrapped over the next line too 20" samples="10" resamples="1000" iterations="1" clockResolution="36.6593" estimatedDuration="709670">
      <!-- All values in nano seconds -->
      <mean value="74069.7" lowerBound="72921.6" upperBound="79086.8" ci="0.95"/>
      <standardDeviation value="3040.38" lowerBound="428.223" upperBound="5024.2" ci="0.95"/>
      <outliers variance="0.0907265" lowMild="0" lowSevere="0" highMild="0" highSevere="1"/>
    </BenchmarkResults>
    <Section name="small" filename="c2.cc" line="6">
      <BenchmarkResults name="fib 5" samples="10" resamples="1000" iterations="621" clockResolution="36.6593" estimatedDuration="366390">
        <!-- All values in nano seconds -->
        <mean value="72.5517" lowerBound="60.6209" upperBound="107.656" ci="0.95"/>
        <standardDeviation value="34.9734" lowerBound="0.948293" upperBound="57.4107" ci="0.95"/>
        <outliers variance="0.894553" lowMild="0" lowSevere="0" highMild="0" highSevere="1"/>
      </BenchmarkResults>
      <OverallResults successes="0" failures="0" expectedFailures="0" skipped="false"/>
    </Section>
    <OverallResult success="true" skips="0"/>
  </TestCase>
  <TestCase name="Devices" filename="c2.cc" line="7">
    <BenchmarkResults name="open">
      <failed message="no device"/>
    </BenchmarkResults>
    <Exception filename="c2.cc" line="7">
      no device
    </Exception>
    <OverallResult success="false" skips="0"/>
  </TestCase>
  <TestCase name="Later" filename="c2.cc" line="8">
    <BenchmarkResults name="read" samples="10" resamples="1000" iterations="24" clockResolution="36.6593" estimatedDuration="371280">
      <!-- All values in nano seconds -->
      <failed message="gone"/>
    </BenchmarkResults>
    <Exception filename="c2.cc" line="8">
      gone
    </Exception>
    <OverallResult success="false" skips="0"/>
  </TestCase>
  <OverallResults successes="0" failures="2" expectedFailures="0" skips="0"/>
  <OverallResultsCases successes="1" failures="2" expectedFailures="0" skips="0"/>
</Catch2TestRun>
