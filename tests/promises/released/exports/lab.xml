<?xml version="1.0" encoding="UTF-8"?>
<PhoronixTestSuite>
  <Generated>
    <Title>Two kernels in Zürich</Title>
    <LastModified>2024-03-09 00:00:00</LastModified>
    <TestClient>benchfolio 0.1.0</TestClient>
    <Description>Made-up results of 2 kernels on 2 machines.</Description>
    <ReferenceID>2403091-NE-LAB12345678</ReferenceID>
  </Generated>
  <System>
    <Identifier>Oak: 6.1</Identifier>
    <Hardware>Processor: Oak Z9, Memory: 64GB</Hardware>
    <Software>OS: Plan 10, Kernel: 6.1</Software>
    <User></User>
    <TimeStamp>2024-03-08 09:00:00</TimeStamp>
    <TestClientVersion></TestClientVersion>
    <Notes></Notes>
    <JSON>{"Processor": "Scaling Governor: powersave"}</JSON>
  </System>
  <System>
    <Identifier>Oak: 6.2</Identifier>
    <Hardware>Processor: Oak Z9, Memory: 64GB</Hardware>
    <Software>OS: Plan 10, Kernel: 6.2</Software>
    <User></User>
    <TimeStamp>2024-03-08 09:00:00</TimeStamp>
    <TestClientVersion></TestClientVersion>
    <Notes></Notes>
    <JSON>{"Processor": "Scaling Governor: powersave"}</JSON>
  </System>
  <System>
    <Identifier>Elm: 6.1</Identifier>
    <Hardware>Processor: Elm Z9, Memory: 16GB</Hardware>
    <Software>OS: Plan 10, Kernel: 6.1</Software>
    <User></User>
    <TimeStamp>2024-03-08 09:00:00</TimeStamp>
    <TestClientVersion></TestClientVersion>
    <Notes></Notes>
    <JSON>{"Processor": "Scaling Governor: powersave"}</JSON>
  </System>
  <System>
    <Identifier>Elm: 6.2</Identifier>
    <Hardware>Processor: Elm Z9, Memory: 16GB</Hardware>
    <Software>OS: Plan 10, Kernel: 6.2</Software>
    <User></User>
    <TimeStamp>2024-03-08 09:00:00</TimeStamp>
    <TestClientVersion></TestClientVersion>
    <Notes></Notes>
    <JSON>{"Processor": "Scaling Governor: powersave"}</JSON>
  </System>
  <Result>
    <Identifier>local/pack-1.0.0</Identifier>
    <Title>Pack</Title>
    <AppVersion>2.1</AppVersion>
    <Arguments></Arguments>
    <Description>Level: 1</Description>
    <Scale>MB/s</Scale>
    <Proportion>HIB</Proportion>
    <DisplayFormat>BAR_GRAPH</DisplayFormat>
    <Data>
      <Entry>
        <Identifier>Oak: 6.1</Identifier>
        <Value>400.00</Value>
        <RawString>398:400:402</RawString>
      </Entry>
      <Entry>
        <Identifier>Oak: 6.2</Identifier>
        <Value>520.00</Value>
        <RawString>517:520:523</RawString>
      </Entry>
      <Entry>
        <Identifier>Elm: 6.1</Identifier>
        <Value>210.00</Value>
        <RawString>209:210:211</RawString>
      </Entry>
      <Entry>
        <Identifier>Elm: 6.2</Identifier>
        <Value>231.00</Value>
        <RawString>230:231:232</RawString>
      </Entry>
    </Data>
  </Result>
  <Result>
    <Identifier>local/pack-1.0.0</Identifier>
    <Title>Pack</Title>
    <AppVersion>2.1</AppVersion>
    <Arguments></Arguments>
    <Description>Level: 9</Description>
    <Scale>MB/s</Scale>
    <Proportion>HIB</Proportion>
    <DisplayFormat>BAR_GRAPH</DisplayFormat>
    <Data>
      <Entry>
        <Identifier>Oak: 6.1</Identifier>
        <Value>40.00</Value>
        <RawString>39.9:40:40.1</RawString>
      </Entry>
      <Entry>
        <Identifier>Oak: 6.2</Identifier>
        <Value>40.10</Value>
        <RawString>40:40.1:40.2</RawString>
      </Entry>
      <Entry>
        <Identifier>Elm: 6.1</Identifier>
        <Value>21.00</Value>
        <RawString>19:21:23</RawString>
      </Entry>
      <Entry>
        <Identifier>Elm: 6.2</Identifier>
        <Value>22.00</Value>
        <RawString>20:22:24</RawString>
      </Entry>
    </Data>
  </Result>
  <Result>
    <Identifier>local/compile-1.0.0</Identifier>
    <Title>Compile</Title>
    <AppVersion></AppVersion>
    <Arguments></Arguments>
    <Description>Time To Compile</Description>
    <Scale>Seconds</Scale>
    <Proportion>LIB</Proportion>
    <DisplayFormat>BAR_GRAPH</DisplayFormat>
    <Data>
      <Entry>
        <Identifier>Oak: 6.1</Identifier>
        <Value>200.00</Value>
        <RawString>199:200:201</RawString>
      </Entry>
      <Entry>
        <Identifier>Oak: 6.2</Identifier>
        <Value>160.00</Value>
        <RawString>159:160:161</RawString>
      </Entry>
      <Entry>
        <Identifier>Elm: 6.1</Identifier>
        <Value>410.00</Value>
        <RawString>408:410:412</RawString>
      </Entry>
      <Entry>
        <Identifier>Elm: 6.2</Identifier>
        <Value>451.00</Value>
        <RawString>449:451:453</RawString>
      </Entry>
    </Data>
  </Result>
  <Result>
    <Identifier>local/serve-1.0.0</Identifier>
    <Title>Serve</Title>
    <AppVersion>1.4</AppVersion>
    <Arguments></Arguments>
    <Description>Clients: 500</Description>
    <Scale>Requests Per Second</Scale>
    <Proportion>HIB</Proportion>
    <DisplayFormat>BAR_GRAPH</DisplayFormat>
    <Data>
      <Entry>
        <Identifier>Oak: 6.1</Identifier>
        <Value>73638</Value>
        <RawString></RawString>
      </Entry>
      <Entry>
        <Identifier>Oak: 6.2</Identifier>
        <Value>80112</Value>
        <RawString></RawString>
      </Entry>
      <Entry>
        <Identifier>Elm: 6.1</Identifier>
        <Value>30500</Value>
        <RawString></RawString>
      </Entry>
    </Data>
  </Result>
  <Result>
    <Identifier>local/crash-1.0.0</Identifier>
    <Title>Crash</Title>
    <AppVersion></AppVersion>
    <Arguments></Arguments>
    <Description></Description>
    <Scale>Seconds</Scale>
    <Proportion>LIB</Proportion>
    <DisplayFormat>BAR_GRAPH</DisplayFormat>
    <Data>
      <Entry>
        <Identifier>Oak: 6.1</Identifier>
        <Value></Value>
        <RawString></RawString>
        <JSON>{"error": "exit status 3"}</JSON>
      </Entry>
      <Entry>
        <Identifier>Oak: 6.2</Identifier>
        <Value></Value>
        <RawString></RawString>
        <JSON>{"error": "exit status 3"}</JSON>
      </Entry>
      <Entry>
        <Identifier>Elm: 6.1</Identifier>
        <Value></Value>
        <RawString></RawString>
        <JSON>{"error": "exit status 3"}</JSON>
      </Entry>
      <Entry>
        <Identifier>Elm: 6.2</Identifier>
        <Value></Value>
        <RawString></RawString>
        <JSON>{"error": "exit status 3"}</JSON>
      </Entry>
    </Data>
  </Result>
  <Result>
    <Identifier>local/game-1.0.0</Identifier>
    <Title>Game</Title>
    <AppVersion></AppVersion>
    <Arguments></Arguments>
    <Description>Frame Time</Description>
    <Scale>Milliseconds</Scale>
    <Proportion>LIB</Proportion>
    <DisplayFormat>LINE_GRAPH</DisplayFormat>
    <Data>
      <Entry>
        <Identifier>Oak: 6.1</Identifier>
        <Value>16,17,33,14</Value>
        <RawString></RawString>
      </Entry>
      <Entry>
        <Identifier>Oak: 6.2</Identifier>
        <Value>15,15,21,13</Value>
        <RawString></RawString>
      </Entry>
    </Data>
  </Result>
  <Result>
    <Identifier>local/suspend-1.0.0</Identifier>
    <Title>Suspend</Title>
    <AppVersion></AppVersion>
    <Arguments></Arguments>
    <Description></Description>
    <Scale></Scale>
    <Proportion>ABSTRACT</Proportion>
    <DisplayFormat>PASS_FAIL</DisplayFormat>
    <Data>
      <Entry>
        <Identifier>Oak: 6.1</Identifier>
        <Value>PASS</Value>
        <RawString></RawString>
      </Entry>
      <Entry>
        <Identifier>Oak: 6.2</Identifier>
        <Value>PASS</Value>
        <RawString></RawString>
      </Entry>
      <Entry>
        <Identifier>Elm: 6.1</Identifier>
        <Value>PASS</Value>
        <RawString></RawString>
      </Entry>
      <Entry>
        <Identifier>Elm: 6.2</Identifier>
        <Value>FAIL</Value>
        <RawString></RawString>
      </Entry>
    </Data>
  </Result>
</PhoronixTestSuite>
