#!/usr/bin/env bash
# Serves a site with nginx under a sub-path, and checks its links, feed and sitemap.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
scratch=$(mktemp -d)
trap '[[ -z ${server:-} ]] || kill "$server"; rm -rf "$scratch"' EXIT
cd "$scratch"
PATH=$PATH:/usr/sbin

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

port=$(node -e 'const s = require("net").createServer().listen(0, "127.0.0.1", () => {
    console.log(String(s.address().port)); s.close(); })')
base=http://127.0.0.1:$port/lab/reports/

# Enough articles for a second page of the index, and a name that needs escaping.
cp -r "$here/../../data" data
for name in "Zürich & 100% #1?" run-{1..30}; do
    printf 'test,run,value,unit\nSort,old,10,Seconds\nSort,new,8,Seconds\n' >"data/$name.csv"
done
articles=37
site=www/lab/reports
"$BENCHFOLIO" build data -o "$site" --base-url "$base" --quiet
[[ -f $site/page-2.html ]] || fail "the index has one page"

cat >nginx.conf <<CONF
daemon off;
master_process off;
pid $scratch/nginx.pid;
events {}
http {
    types { text/html html; text/css css; text/xml xml; }
    default_type application/octet-stream;
    access_log off;
    client_body_temp_path $scratch/temp;
    fastcgi_temp_path $scratch/temp;
    proxy_temp_path $scratch/temp;
    scgi_temp_path $scratch/temp;
    uwsgi_temp_path $scratch/temp;
    server { listen 127.0.0.1:$port; root $scratch/www; }
}
CONF
nginx -e "$scratch/error.log" -c "$scratch/nginx.conf" &
server=$!
for _ in {1..100}; do
    [[ -f nginx.pid ]] && break
    sleep 0.1
done

node "$here/crawl.js" "$base" || fail "broken links"

# count FILE PATH: the elements at an XPath, in which `name` stands for an element's name.
count() {
    # shellcheck disable=SC2016
    xmllint --nonet --xpath "count($(sed -E 's/`([a-z]+)`/*[local-name()="\1"]/g' <<<"$2"))" "$site/$1"
}
expect() {
    [[ $(count "$1" "$2") == "$3" ]] || fail "$1 has $(count "$1" "$2") of $2, not $3"
}
# shellcheck disable=SC2016
{
    # The requirements of RFC 4287, sections 3.3 and 4.1.
    expect feed.xml '//*[namespace-uri()!="http://www.w3.org/2005/Atom"]' 0
    expect feed.xml '/`feed`[count(`id`)=1 and count(`title`)=1 and count(`updated`)=1]' 1
    expect feed.xml '/`feed`/`link`[@rel="self"]' 1
    expect feed.xml '/`feed`/`entry`[count(`id`)=1 and count(`title`)=1 and count(`updated`)=1 and
        `link`[@href] and (`author`/`name`!="" or ../`author`/`name`!="")]' "$articles"
    expect feed.xml '//`entry`[`id`=preceding-sibling::`entry`/`id`]' 0
    expect feed.xml '//`updated`[translate(., "123456789", "000000000")!="0000-00-00T00:00:00Z"]' 0
    expect feed.xml '//`id`[not(starts-with(., "http://")) or contains(., " ")]' 0
    # Those of the sitemap protocol.
    expect sitemap.xml '//*[namespace-uri()!="http://www.sitemaps.org/schemas/sitemap/0.9"]' 0
    expect sitemap.xml '/`urlset`/`url`[count(`loc`)=1 and starts-with(`loc`, "'"$base"'")]' \
        "$(find "$site" -name '*.html' ! -name all.html | wc -l)"
}

# The crawler does notice a missing file and a missing anchor.
rm "$site/run-1/data.csv"
echo '<a href="all.html#nowhere">' >>"$site/run-2/index.html"
faults=$(node "$here/crawl.js" "$base") && fail "the crawler passed a broken site"
[[ $faults == *"data.csv gives 404"* && $faults == *"#nowhere has no such anchor"* ]] || fail "$faults"
