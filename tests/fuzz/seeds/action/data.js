window.BENCHMARK_DATA = {
 "repoUrl": "https://example.org/acme/lists",
 "entries": {
  "Benchmark": [
   {
    "commit": {
     "author": {
      "name": "A. Author",
      "email": "a@example.org"
     },
     "id": "0abc0abc0abc0abc0abc0abc0abc0abc0abc0abc",
     "message": "Change"
    },
    "date": 1767225600000,
    "tool": "jmh",
    "benches": [
     {
      "name": "org.acme.Lists.sum ( {\"size\":\"8\"} )",
      "value": 12.5,
      "unit": "ns/op"
     }
    ]
   },
   {
    "commit": {
     "author": {
      "name": "A. Author",
      "email": "a@example.org"
     },
     "id": "1abc1abc1abc1abc1abc1abc1abc1abc1abc1abc",
     "message": "Change"
    },
    "date": 1767312000000,
    "tool": "benchmarkjs",
    "benches": [
     {
      "name": "fib",
      "value": 11465,
      "range": "±1.12%",
      "unit": "ops/sec",
      "extra": "91 samples"
     }
    ]
   },
   {
    "commit": {
     "author": {
      "name": "A. Author",
      "email": "a@example.org"
     },
     "id": "2abc2abc2abc2abc2abc2abc2abc2abc2abc2abc",
     "message": "Change"
    },
    "date": 1767398400000,
    "tool": "pytest",
    "benches": [
     {
      "name": "t.py::test_a",
      "value": 4.9,
      "range": "stddev: 0.005",
      "unit": "iter/sec"
     }
    ]
   }
  ]
 }
}
