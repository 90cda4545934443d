<PhoronixTestSuite>
<Result><Identifier>local/a-1.0.0</Identifier><Title>A</Title><Scale>Seconds</Scale><Proportion>LIB</Proportion><Data>
<Entry><Identifier>x</Identifier><Value>2</Value><RawString>1:3</RawString></Entry>
<Entry><Identifier>x</Identifier><Value>5</Value></Entry>
<Entry><Identifier>y</Identifier><Value/><JSON>{"error":"no disk"}</JSON></Entry></Data></Result>
<Result><Identifier>local/a-1.0.1</Identifier><Title>A</Title><Scale>Seconds</Scale><Proportion>LIB</Proportion><Data>
<Entry><Identifier>x</Identifier><Value>7</Value><RawString>6:8</RawString></Entry>
<Entry><Identifier>y</Identifier><Value>4.0</Value><JSON>{"benchfolio":{"se":0.10,"n":3,"note":"n","footnotes":["f"]}}</JSON></Entry></Data></Result>
<Result><Identifier>local/a-1.0.1</Identifier><Title>A</Title><Arguments>--cold</Arguments><Scale>Seconds</Scale><Proportion>LIB</Proportion><Data>
<Entry><Identifier>x</Identifier><Value>9</Value></Entry></Data></Result>
</PhoronixTestSuite>
