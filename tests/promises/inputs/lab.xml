<?xml version="1.0"?>
<PhoronixTestSuite>
<Generated><Title>Two kernels in Zürich</Title><LastModified>2024-03-09 10:11:12</LastModified><Description>Made-up results of 2 kernels on 2 machines.</Description><ReferenceID>2403091-NE-LAB12345678</ReferenceID></Generated>
<System><Identifier>Oak: 6.1</Identifier><Hardware>Processor: Oak Z9, Memory: 64GB</Hardware><Software>OS: Plan 10, Kernel: 6.1</Software><TimeStamp>2024-03-08 09:00:00</TimeStamp><JSON>{"cpu-scaling-governor":"powersave"}</JSON></System>
<System><Identifier>Oak: 6.2</Identifier><Hardware>Processor: Oak Z9, Memory: 64GB</Hardware><Software>OS: Plan 10, Kernel: 6.2</Software><TimeStamp>2024-03-08 09:00:00</TimeStamp><JSON>{"cpu-scaling-governor":"powersave"}</JSON></System>
<System><Identifier>Elm: 6.1</Identifier><Hardware>Processor: Elm Z9, Memory: 16GB</Hardware><Software>OS: Plan 10, Kernel: 6.1</Software><TimeStamp>2024-03-08 09:00:00</TimeStamp><JSON>{"cpu-scaling-governor":"powersave"}</JSON></System>
<System><Identifier>Elm: 6.2</Identifier><Hardware>Processor: Elm Z9, Memory: 16GB</Hardware><Software>OS: Plan 10, Kernel: 6.2</Software><TimeStamp>2024-03-08 09:00:00</TimeStamp><JSON>{"cpu-scaling-governor":"powersave"}</JSON></System>
<Result><Identifier>local/pack-1.0.0</Identifier><Title>Pack</Title><AppVersion>2.1</AppVersion><Description>Level: 1</Description><Scale>MB/s</Scale><Proportion>HIB</Proportion><DisplayFormat>BAR_GRAPH</DisplayFormat><Data>
  <Entry><Identifier>Oak: 6.1</Identifier><Value>400.00</Value><RawString>398.00:400.00:402.00</RawString></Entry>
  <Entry><Identifier>Oak: 6.2</Identifier><Value>520.00</Value><RawString>517.00:520.00:523.00</RawString></Entry>
  <Entry><Identifier>Elm: 6.1</Identifier><Value>210.00</Value><RawString>209.00:210.00:211.00</RawString></Entry>
  <Entry><Identifier>Elm: 6.2</Identifier><Value>231.00</Value><RawString>230.00:231.00:232.00</RawString></Entry>
</Data></Result>
<Result><Identifier>local/pack-1.0.0</Identifier><Title>Pack</Title><AppVersion>2.1</AppVersion><Description>Level: 9</Description><Scale>MB/s</Scale><Proportion>HIB</Proportion><DisplayFormat>BAR_GRAPH</DisplayFormat><Data>
  <Entry><Identifier>Oak: 6.1</Identifier><Value>40.00</Value><RawString>39.90:40.00:40.10</RawString></Entry>
  <Entry><Identifier>Oak: 6.2</Identifier><Value>40.10</Value><RawString>40.00:40.10:40.20</RawString></Entry>
  <Entry><Identifier>Elm: 6.1</Identifier><Value>21.00</Value><RawString>19.00:21.00:23.00</RawString></Entry>
  <Entry><Identifier>Elm: 6.2</Identifier><Value>22.00</Value><RawString>20.00:22.00:24.00</RawString></Entry>
</Data></Result>
<Result><Identifier>local/compile-1.0.0</Identifier><Title>Compile</Title><AppVersion></AppVersion><Description>Time To Compile</Description><Scale>Seconds</Scale><Proportion>LIB</Proportion><DisplayFormat>BAR_GRAPH</DisplayFormat><Data>
  <Entry><Identifier>Oak: 6.1</Identifier><Value>200.00</Value><RawString>199.00:200.00:201.00</RawString></Entry>
  <Entry><Identifier>Oak: 6.2</Identifier><Value>160.00</Value><RawString>159.00:160.00:161.00</RawString></Entry>
  <Entry><Identifier>Elm: 6.1</Identifier><Value>410.00</Value><RawString>408.00:410.00:412.00</RawString></Entry>
  <Entry><Identifier>Elm: 6.2</Identifier><Value>451.00</Value><RawString>449.00:451.00:453.00</RawString></Entry>
</Data></Result>
<Result><Identifier>local/serve-1.0.0</Identifier><Title>Serve</Title><AppVersion>1.4</AppVersion><Description>Clients: 500</Description><Scale>Requests Per Second</Scale><Proportion>HIB</Proportion><DisplayFormat>BAR_GRAPH</DisplayFormat><Data>
  <Entry><Identifier>Oak: 6.1</Identifier><Value>73638</Value></Entry>
  <Entry><Identifier>Oak: 6.2</Identifier><Value>80112</Value></Entry>
  <Entry><Identifier>Elm: 6.1</Identifier><Value>30500</Value></Entry>
</Data></Result>
<Result><Identifier>local/crash-1.0.0</Identifier><Title>Crash</Title><AppVersion></AppVersion><Description></Description><Scale>Seconds</Scale><Proportion>LIB</Proportion><DisplayFormat>BAR_GRAPH</DisplayFormat><Data>
  <Entry><Identifier>Oak: 6.1</Identifier><Value/><JSON>{"error":"exit status 3"}</JSON></Entry>
  <Entry><Identifier>Oak: 6.2</Identifier><Value/><JSON>{"error":"exit status 3"}</JSON></Entry>
  <Entry><Identifier>Elm: 6.1</Identifier><Value/><JSON>{"error":"exit status 3"}</JSON></Entry>
  <Entry><Identifier>Elm: 6.2</Identifier><Value/><JSON>{"error":"exit status 3"}</JSON></Entry>
</Data></Result>
<Result><Identifier>local/game-1.0.0</Identifier><Title>Game</Title><AppVersion></AppVersion><Description>Frame Time</Description><Scale>Milliseconds</Scale><Proportion>LIB</Proportion><DisplayFormat>LINE_GRAPH</DisplayFormat><Data>
  <Entry><Identifier>Oak: 6.1</Identifier><Value>16,17,33,14</Value></Entry>
  <Entry><Identifier>Oak: 6.2</Identifier><Value>15,15,21,13</Value></Entry>
</Data></Result>
<Result><Identifier>local/suspend-1.0.0</Identifier><Title>Suspend</Title><AppVersion></AppVersion><Description></Description><Scale></Scale><Proportion></Proportion><DisplayFormat>PASS_FAIL</DisplayFormat><Data>
  <Entry><Identifier>Oak: 6.1</Identifier><Value>PASS</Value></Entry>
  <Entry><Identifier>Oak: 6.2</Identifier><Value>PASS</Value></Entry>
  <Entry><Identifier>Elm: 6.1</Identifier><Value>PASS</Value></Entry>
  <Entry><Identifier>Elm: 6.2</Identifier><Value>FAIL</Value></Entry>
</Data></Result>
</PhoronixTestSuite>
