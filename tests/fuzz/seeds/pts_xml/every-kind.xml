<?xml version="1.0"?>
<!--Made up for the tests-->
<PhoronixTestSuite>
  <Generated><Title>Zürich lab</Title><LastModified>2024-03-09 10:11:12</LastModified><Description>Two kernels.</Description><Notes>Cold room.</Notes><ReferenceID>2403091-NE-LAB12345678</ReferenceID></Generated>
  <System><Identifier>old</Identifier><Hardware>Processor: Z9 (Cores: 8, Threads: 16), Motherboard: Acme, Inc. X1, Memory: 8GB</Hardware><Software>OS: Plan 10, Kernel: 6.1</Software><User>ann</User><TimeStamp>2024-03-08 09:00:00</TimeStamp><Notes>Run by ann@bench-7 in /home/ann/work.</Notes>
    <JSON>{"security":"none","cpu-microcode":"0x2","cpu-scaling-governor":"schedutil","disk-scheduler":"NONE","disk-mount-options":"rw","compiler-configuration":"--prefix=\/home\/ann\/gcc"}</JSON></System>
  <System><Identifier>new</Identifier><Hardware>Processor: Z9</Hardware><CostValueForComparison>499</CostValueForComparison></System>
  <Result><Identifier>local/pack-1.0.0</Identifier><Title>Pack</Title><AppVersion>2.1</AppVersion><Arguments>-9</Arguments><Description>Level: 9</Description><Scale>MB/s|Speed</Scale><Proportion>HIB</Proportion><DisplayFormat>BAR_GRAPH</DisplayFormat><Annotation>Fans at full.</Annotation><Data>
    <Entry><Identifier>old</Identifier><Value>11.00</Value><RawString>10:11:12</RawString><JSON>{"compiler-options":{"compiler-type":"cc","compiler":"gcc","compiler-options":"-O2 -lm"},"min-result":"9.5","max-result":12.5,"install-footnote":"libpack 2"}</JSON></Entry>
    <Entry><Identifier>new</Identifier><Value>5000000000.50</Value><RawString>5000000000.5:5000000000.5</RawString><JSON>{"compiler-options":{"compiler-type":"cc","compiler":"gcc","compiler-options":"-O3 -lm"},"install-footnote":"libpack 2"}</JSON></Entry></Data></Result>
  <Result><Identifier>local/serve-1.0.0</Identifier><Title>Serve</Title><Scale/><Proportion/><Data>
    <Entry><Identifier>old</Identifier><Value/><JSON>{"error":"E: \/home\/ann\/serve: not found"}</JSON></Entry></Data></Result>
  <Result><Identifier/><Title>Game</Title><Description>Frame Time</Description><Scale>Milliseconds</Scale><Proportion>LIB</Proportion><DisplayFormat>LINE_GRAPH</DisplayFormat><Data>
    <Entry><Identifier>old</Identifier><Value>16,17,33,14</Value></Entry></Data></Result>
  <Result><Title>Suspend</Title><DisplayFormat>PASS_FAIL</DisplayFormat><Data>
    <Entry><Identifier>old</Identifier><Value>PASS</Value></Entry><Entry><Identifier>new</Identifier><Value><![CDATA[FAIL]]></Value></Entry></Data></Result>
  <Result><Title>Screenshot</Title><DisplayFormat>IMAGE_COMPARISON</DisplayFormat><Data><Entry><Identifier>old</Identifier><Value>iVBORw0KGgo=</Value></Entry></Data></Result>
</PhoronixTestSuite>
