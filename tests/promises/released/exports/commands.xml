<?xml version="1.0" encoding="UTF-8"?>
<PhoronixTestSuite>
  <Generated>
    <Title>commands</Title>
    <LastModified></LastModified>
    <TestClient>benchfolio 0.1.0</TestClient>
    <Description></Description>
  </Generated>
  <System>
    <Identifier>grep -r x</Identifier>
    <Hardware></Hardware>
    <Software></Software>
    <User></User>
    <TimeStamp></TimeStamp>
    <TestClientVersion></TestClientVersion>
    <Notes></Notes>
  </System>
  <System>
    <Identifier>rg x</Identifier>
    <Hardware></Hardware>
    <Software></Software>
    <User></User>
    <TimeStamp></TimeStamp>
    <TestClientVersion></TestClientVersion>
    <Notes></Notes>
  </System>
  <Result>
    <Identifier></Identifier>
    <Title>Wall-Clock Time</Title>
    <AppVersion></AppVersion>
    <Arguments></Arguments>
    <Description></Description>
    <Scale>Seconds</Scale>
    <Proportion>LIB</Proportion>
    <DisplayFormat>BAR_GRAPH</DisplayFormat>
    <Data>
      <Entry>
        <Identifier>grep -r x</Identifier>
        <Value>0.5</Value>
        <RawString>0.49:0.5:0.51</RawString>
        <JSON>{"min-result": "0.49", "max-result": "0.51", "benchfolio": {"exact": true, "note": "user 300 ms, system 200 ms"}}</JSON>
      </Entry>
      <Entry>
        <Identifier>rg x</Identifier>
        <Value>0.2</Value>
        <RawString>0.19:0.2:0.21</RawString>
        <JSON>{"min-result": "0.19", "max-result": "0.21", "benchfolio": {"exact": true, "note": "user 300 ms, system 100 ms"}}</JSON>
      </Entry>
    </Data>
  </Result>
</PhoronixTestSuite>
