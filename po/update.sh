#!/bin/sh
# Collects the source's texts into tricade.pot, and brings each translation up to date with it.
# Given a file name, it only writes the template there. Needs GNU gettext.
set -eu
cd "$(dirname "$0")/.."
template=${1:-po/tricade.pot}

find src/main editor/src/main -name '*.java' | LC_ALL=C sort |
  xgettext --files-from=- --from-code=UTF-8 --output=- --no-wrap --add-location=file \
    --package-name=Tricade --add-comments=Translators: --keyword= \
    --keyword=tr --keyword=msg --keyword=trc:1c,2 --keyword=msgc:1c,2 \
    --keyword=trn:1,2 --keyword=msgn:1,2 |
  sed -e '1,/^#, fuzzy/d' -e '/^"POT-Creation-Date/d' -e 's/charset=CHARSET/charset=UTF-8/' >"$template"
[ $# -eq 0 ] || exit 0

for translation in po/*.po; do
  msgmerge --quiet --no-wrap --no-location --no-fuzzy-matching "$translation" "$template" |
    msgattrib --no-obsolete --no-wrap --output-file="$translation"
done
