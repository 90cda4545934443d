<?xml version="1.0" encoding="utf-8"?>
<feed xmlns="http://www.w3.org/2005/Atom">
<title>{{site.title}}</title>
<id>{{site.url}}</id>
<link rel="alternate" type="text/html" href="{{site.url}}"/>
<link rel="self" type="application/atom+xml" href="{{site.url}}feed.xml"/>
{{#updated}}
<updated>{{.}}</updated>
{{/updated}}
<author><name>{{site.author}}{{^site.author}}{{site.title}}{{/site.author}}</name></author>
<generator>benchfolio</generator>
{{#articles}}
<entry>
<title>{{title}}</title>
<id>{{url}}</id>
<link rel="alternate" type="text/html" href="{{url}}"/>
{{#date}}
<published>{{published}}</published>
{{/date}}
{{#updated}}
<updated>{{.}}</updated>
{{/updated}}
{{#author}}
<author><name>{{author}}</name></author>
{{/author}}
{{#summary}}
<summary>{{summary}}</summary>
{{/summary}}
</entry>
{{/articles}}
</feed>
