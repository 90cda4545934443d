<?xml version="1.0" encoding="UTF-8"?>
<PhoronixTestSuite>
  <Generated>
    <Title>before vs after</Title>
    <LastModified></LastModified>
    <TestClient>benchfolio 0.1.0</TestClient>
    <Description></Description>
  </Generated>
  <System>
    <Identifier>before</Identifier>
    <Hardware></Hardware>
    <Software>OS: linux, Architecture: amd64, Package: example.org/codec, GOMAXPROCS: 8</Software>
    <User></User>
    <TimeStamp></TimeStamp>
    <TestClientVersion></TestClientVersion>
    <Notes></Notes>
  </System>
  <System>
    <Identifier>after</Identifier>
    <Hardware></Hardware>
    <Software>OS: linux, Architecture: amd64, Package: example.org/codec, GOMAXPROCS: 8</Software>
    <User></User>
    <TimeStamp></TimeStamp>
    <TestClientVersion></TestClientVersion>
    <Notes></Notes>
  </System>
  <Result>
    <Identifier></Identifier>
    <Title>Encode</Title>
    <AppVersion></AppVersion>
    <Arguments></Arguments>
    <Description>size=64</Description>
    <Scale>ns/op</Scale>
    <Proportion>LIB</Proportion>
    <DisplayFormat>BAR_GRAPH</DisplayFormat>
    <Data>
      <Entry>
        <Identifier>before</Identifier>
        <Value>1204</Value>
        <RawString>1200:1204:1208</RawString>
        <JSON>{"benchfolio": {"exact": true}}</JSON>
      </Entry>
      <Entry>
        <Identifier>after</Identifier>
        <Value>1004</Value>
        <RawString>1000:1004:1008</RawString>
        <JSON>{"benchfolio": {"exact": true}}</JSON>
      </Entry>
    </Data>
  </Result>
  <Result>
    <Identifier></Identifier>
    <Title>Encode</Title>
    <AppVersion></AppVersion>
    <Arguments></Arguments>
    <Description>size=64</Description>
    <Scale>MB/s</Scale>
    <Proportion>HIB</Proportion>
    <DisplayFormat>BAR_GRAPH</DisplayFormat>
    <Data>
      <Entry>
        <Identifier>before</Identifier>
        <Value>48</Value>
        <RawString>48:48:48</RawString>
        <JSON>{"benchfolio": {"exact": true}}</JSON>
      </Entry>
      <Entry>
        <Identifier>after</Identifier>
        <Value>48</Value>
        <RawString>48:48:48</RawString>
        <JSON>{"benchfolio": {"exact": true}}</JSON>
      </Entry>
    </Data>
  </Result>
  <Result>
    <Identifier></Identifier>
    <Title>Decode</Title>
    <AppVersion></AppVersion>
    <Arguments></Arguments>
    <Description></Description>
    <Scale>ns/op</Scale>
    <Proportion>LIB</Proportion>
    <DisplayFormat>BAR_GRAPH</DisplayFormat>
    <Data>
      <Entry>
        <Identifier>before</Identifier>
        <Value>704</Value>
        <RawString>700:704:708</RawString>
        <JSON>{"benchfolio": {"exact": true}}</JSON>
      </Entry>
      <Entry>
        <Identifier>after</Identifier>
        <Value>704</Value>
        <RawString>700:704:708</RawString>
        <JSON>{"benchfolio": {"exact": true}}</JSON>
      </Entry>
    </Data>
  </Result>
  <Result>
    <Identifier></Identifier>
    <Title>Decode</Title>
    <AppVersion></AppVersion>
    <Arguments></Arguments>
    <Description></Description>
    <Scale>MB/s</Scale>
    <Proportion>HIB</Proportion>
    <DisplayFormat>BAR_GRAPH</DisplayFormat>
    <Data>
      <Entry>
        <Identifier>before</Identifier>
        <Value>16</Value>
        <RawString>16:16:16</RawString>
        <JSON>{"benchfolio": {"exact": true}}</JSON>
      </Entry>
      <Entry>
        <Identifier>after</Identifier>
        <Value>16</Value>
        <RawString>16:16:16</RawString>
        <JSON>{"benchfolio": {"exact": true}}</JSON>
      </Entry>
    </Data>
  </Result>
</PhoronixTestSuite>
