openapi: 3.1.0
info:
  title: Wordlane
  version: 2.0.0
  description: |
    Judges, scores and solves two word games: ten-pin bowling with Scrabble tiles, and Quiddler.

    **Word bowling.** A *board* is 100 Scrabble tiles dealt into ten *racks* of ten, and a *seed* is any
    name that always deals the same board. In each of ten *frames*, the player makes one or two words
    from one rack, using each tile at most once. A blank, written `_`, stands for any letter. Each word
    is a *roll*, which knocks down one *pin* for each tile. One ten-tile word is a *strike*, and earns
    the next two rolls as a bonus. Two words that use all ten tiles are a *spare*, and earn the next
    roll. Bonuses after the tenth frame wrap around to the first, so a perfect game scores 300.

    **Quiddler.** A card game for one to eight players. Each of its 118 cards has a letter, or one of
    the pairs `cl`, `er`, `in`, `qu` and `th`, and is worth 2 to 15 points. There are eight rounds, with
    *hands* of three to ten cards. On each turn a player draws a card and discards one. A player *goes
    out* by laying down the whole hand as words of at least two cards, and everyone else then has one
    last turn. A hand scores the cards in its words minus the cards left over, but not less than zero.
    The longest word and the most words in a round each earn 10 more. In *solitaire*, one player makes
    words from the top cards of eight piles.

    **Words.** A *lexicon* is a named word list. Its language decides the letters and the bag of tiles.
    `allow` and `deny` change it for one request. Offensive words do not count unless `family_safe` is
    false.

    **Conventions.** A word that breaks a rule is reported inside a 200. An invalid request is an error,
    as `application/problem+json`; unknown fields and wrong types are refused. Responses may gain
    fields, and `reason` and `code` may gain values. A key is needed only if the operator has set keys.
    Operations marked `x-open-play` need none if the operator has also switched on open play.
    Operations marked `x-core` are the ones to start with, or to give to an assistant as tools.
  license:
    name: MIT
    identifier: MIT
servers:
- url: /
security:
- {}
- key: []
tags:
- name: words
  description: Lexicons and languages, checking and defining words, and the word finder.
- name: bowling
  description: Ten-pin bowling with Scrabble tiles.
- name: quiddler
  description: The card game Quiddler.
- name: entries
  description: A whole competition's entries, from JSON or a file.
- name: pictures
  description: 'SVG to print, PNG to post, and monospace text for chats: at most 60 columns and 1,900
    characters.'
- name: running
  description: Health and metrics.
paths:
  /v1/lexicons:
    get:
      tags: [words]
      operationId: listLexicons
      summary: List the lexicons
      description: Use this to find the names that the `lexicon` field accepts. The answer has each word
        list's language, size, checksum, source and licence, and marks the default one. Under open play
        it needs no key.
      x-open-play: true
      x-core: true
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Lexicons'
              example:
                lexicons:
                - name: en-2026
                  language: en
                  word_count: 277920
                  sha256: 4cd03bd485bedc32ec86129e79922e5b48bbb370431c2d58ed1d55c5d2ebca26
                  source: All of letterpress, and recent words from SCOWL, cspell and a model-written
                    list
                  license: CC0-1.0 AND MIT AND LicenseRef-SCOWL
                  default: true
                  skipped: 0
                  has_offensive_list: true
                  has_everyday_list: true
                - name: letterpress
                  language: en
                  word_count: 274926
                  sha256: 1b8bb49e4b5548121509ff203d2db3e64b10edef1e2abb39199c9bf86c07e5cf
                  source: The Letterpress game's list, from the npm package an-array-of-english-words
                    2.0.0
                  license: CC0-1.0 AND MIT
                  default: false
                  skipped: 0
                  has_offensive_list: true
                  has_everyday_list: true
                - name: common
                  language: en
                  word_count: 63154
                  sha256: 9fc95e9929cd2cbe9fbf0ce24c4517ae0b818a1262f1cbf4b9b9429c64a39a4e
                  source: The words of letterpress that are in SCOWL 2020.12.07, sizes 10 to 50
                  license: CC0-1.0 AND MIT AND LicenseRef-SCOWL
                  default: false
                  skipped: 0
                  has_offensive_list: true
                  has_everyday_list: true
                - name: web2
                  language: en
                  word_count: 210654
                  sha256: 369247e683f06a62fa5d65026a0fa61e9db3d01e8d04104c05f0d409cb70c03c
                  source: Webster's Second International (1934), from Debian's miscfiles
                  license: Public domain
                  default: false
                  skipped: 0
                  has_offensive_list: true
                  has_everyday_list: true
                - name: es-2026
                  language: es
                  word_count: 530849
                  sha256: c0f1d3467852333432937c712fcf9e860a88e3a9756c9b6c52598a64d3706ed0
                  source: LibreOffice's Spanish dictionary 2.8, from the npm package dictionary-es 4.0.0
                  license: MPL-1.1 AND MIT
                  default: false
                  skipped: 0
                  has_offensive_list: true
                  has_everyday_list: true
                - name: fr-2026
                  language: fr
                  word_count: 412979
                  sha256: 61cf2772b6e8bff1f45fa78dbf62d4a4798ab6c7b1b6677305b01fd78576892f
                  source: Grammalecte's French dictionary 7.5, from the npm package dictionary-fr 3.0.0
                  license: MPL-2.0
                  default: false
                  skipped: 0
                  has_offensive_list: true
                  has_everyday_list: true
                - name: nl-2026
                  language: nl
                  word_count: 347860
                  sha256: 142c3cb7072351e57089c951827ffeb7af914a67d468839d87b919375ebaaacd
                  source: OpenTaal's word list, from Debian's wdutch 2.20.19
                  license: BSD-3-Clause
                  default: false
                  skipped: 0
                  has_offensive_list: true
                  has_everyday_list: true
          headers:
            ETag:
              description: For `If-None-Match`.
              schema:
                type: string
            Cache-Control:
              description: '`private` if the request had a key.'
              schema:
                type: string
            X-Request-ID:
              description: Identifies this request in the log.
              schema:
                type: string
        '304':
          description: '`If-None-Match` has the response''s `ETag`.'
        '401':
          $ref: '#/components/responses/Problem401'
        '405':
          $ref: '#/components/responses/Problem405'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/languages:
    get:
      tags: [words]
      operationId: listLanguages
      summary: List the languages and their tiles
      description: 'Use this to learn a language''s letters and bag. No operation takes a language: choose
        one of its lexicons. The answer has each language''s code, name, tile counts and lexicons. Under
        open play it needs no key.'
      x-open-play: true
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Languages'
              example:
                languages:
                - code: de
                  name: German
                  tiles:
                  - tile: a
                    count: 5
                  - tile: b
                    count: 2
                  - tile: c
                    count: 2
                  - tile: d
                    count: 4
                  - tile: e
                    count: 15
                  - tile: f
                    count: 2
                  - tile: g
                    count: 3
                  - tile: h
                    count: 4
                  - tile: i
                    count: 6
                  - tile: j
                    count: 1
                  - tile: k
                    count: 2
                  - tile: l
                    count: 3
                  - tile: m
                    count: 4
                  - tile: n
                    count: 9
                  - tile: o
                    count: 3
                  - tile: p
                    count: 1
                  - tile: q
                    count: 1
                  - tile: r
                    count: 6
                  - tile: s
                    count: 7
                  - tile: t
                    count: 6
                  - tile: u
                    count: 6
                  - tile: v
                    count: 1
                  - tile: w
                    count: 1
                  - tile: x
                    count: 1
                  - tile: y
                    count: 1
                  - tile: z
                    count: 1
                  - tile: ä
                    count: 1
                  - tile: ö
                    count: 1
                  - tile: ü
                    count: 1
                  - tile: _
                    count: 2
                  lexicons: []
                  folding:
                    ß: ss
                    à: a
                    á: a
                    â: a
                    ã: a
                    å: a
                    æ: ae
                    ç: c
                    è: e
                    é: e
                    ê: e
                    ë: e
                    ì: i
                    í: i
                    î: i
                    ï: i
                    ñ: n
                    ò: o
                    ó: o
                    ô: o
                    õ: o
                    ø: o
                    ù: u
                    ú: u
                    û: u
                    ý: y
                    ÿ: y
                    ā: a
                    ă: a
                    ą: a
                    ć: c
                    ĉ: c
                    ċ: c
                    č: c
                    ď: d
                    đ: d
                    ē: e
                    ĕ: e
                    ė: e
                    ę: e
                    ě: e
                    ĝ: g
                    ğ: g
                    ġ: g
                    ģ: g
                    ĥ: h
                    ĩ: i
                    ī: i
                    ĭ: i
                    į: i
                    ı: i
                    ĳ: ij
                    ĵ: j
                    ķ: k
                    ĺ: l
                    ļ: l
                    ľ: l
                    ŀ: l·
                    ł: l
                    ń: n
                    ņ: n
                    ň: n
                    ŉ: ʼn
                    ō: o
                    ŏ: o
                    ő: o
                    œ: oe
                    ŕ: r
                    ŗ: r
                    ř: r
                    ś: s
                    ŝ: s
                    ş: s
                    š: s
                    ţ: t
                    ť: t
                    ũ: u
                    ū: u
                    ŭ: u
                    ů: u
                    ű: u
                    ų: u
                    ŵ: w
                    ŷ: y
                    ź: z
                    ż: z
                    ž: z
                    ſ: s
                - code: en
                  name: English
                  tiles:
                  - tile: a
                    count: 9
                  - tile: b
                    count: 2
                  - tile: c
                    count: 2
                  - tile: d
                    count: 4
                  - tile: e
                    count: 12
                  - tile: f
                    count: 2
                  - tile: g
                    count: 3
                  - tile: h
                    count: 2
                  - tile: i
                    count: 9
                  - tile: j
                    count: 1
                  - tile: k
                    count: 1
                  - tile: l
                    count: 4
                  - tile: m
                    count: 2
                  - tile: n
                    count: 6
                  - tile: o
                    count: 8
                  - tile: p
                    count: 2
                  - tile: q
                    count: 1
                  - tile: r
                    count: 6
                  - tile: s
                    count: 4
                  - tile: t
                    count: 6
                  - tile: u
                    count: 4
                  - tile: v
                    count: 2
                  - tile: w
                    count: 2
                  - tile: x
                    count: 1
                  - tile: y
                    count: 2
                  - tile: z
                    count: 1
                  - tile: _
                    count: 2
                  lexicons: [en-2026, letterpress, common, web2]
                  folding:
                    ß: ss
                    à: a
                    á: a
                    â: a
                    ã: a
                    ä: a
                    å: a
                    æ: ae
                    ç: c
                    è: e
                    é: e
                    ê: e
                    ë: e
                    ì: i
                    í: i
                    î: i
                    ï: i
                    ñ: n
                    ò: o
                    ó: o
                    ô: o
                    õ: o
                    ö: o
                    ø: o
                    ù: u
                    ú: u
                    û: u
                    ü: u
                    ý: y
                    ÿ: y
                    ā: a
                    ă: a
                    ą: a
                    ć: c
                    ĉ: c
                    ċ: c
                    č: c
                    ď: d
                    đ: d
                    ē: e
                    ĕ: e
                    ė: e
                    ę: e
                    ě: e
                    ĝ: g
                    ğ: g
                    ġ: g
                    ģ: g
                    ĥ: h
                    ĩ: i
                    ī: i
                    ĭ: i
                    į: i
                    ı: i
                    ĳ: ij
                    ĵ: j
                    ķ: k
                    ĺ: l
                    ļ: l
                    ľ: l
                    ŀ: l·
                    ł: l
                    ń: n
                    ņ: n
                    ň: n
                    ŉ: ʼn
                    ō: o
                    ŏ: o
                    ő: o
                    œ: oe
                    ŕ: r
                    ŗ: r
                    ř: r
                    ś: s
                    ŝ: s
                    ş: s
                    š: s
                    ţ: t
                    ť: t
                    ũ: u
                    ū: u
                    ŭ: u
                    ů: u
                    ű: u
                    ų: u
                    ŵ: w
                    ŷ: y
                    ź: z
                    ż: z
                    ž: z
                    ſ: s
                - code: es
                  name: Spanish
                  tiles:
                  - tile: a
                    count: 12
                  - tile: b
                    count: 2
                  - tile: c
                    count: 4
                  - tile: ch
                    count: 1
                  - tile: d
                    count: 5
                  - tile: e
                    count: 12
                  - tile: f
                    count: 1
                  - tile: g
                    count: 2
                  - tile: h
                    count: 2
                  - tile: i
                    count: 6
                  - tile: j
                    count: 1
                  - tile: l
                    count: 4
                  - tile: ll
                    count: 1
                  - tile: m
                    count: 2
                  - tile: n
                    count: 5
                  - tile: ñ
                    count: 1
                  - tile: o
                    count: 9
                  - tile: p
                    count: 2
                  - tile: q
                    count: 1
                  - tile: r
                    count: 5
                  - tile: rr
                    count: 1
                  - tile: s
                    count: 6
                  - tile: t
                    count: 4
                  - tile: u
                    count: 5
                  - tile: v
                    count: 1
                  - tile: x
                    count: 1
                  - tile: y
                    count: 1
                  - tile: z
                    count: 1
                  - tile: _
                    count: 2
                  lexicons: [es-2026]
                  folding:
                    ß: ss
                    à: a
                    á: a
                    â: a
                    ã: a
                    ä: a
                    å: a
                    æ: ae
                    ç: c
                    è: e
                    é: e
                    ê: e
                    ë: e
                    ì: i
                    í: i
                    î: i
                    ï: i
                    ò: o
                    ó: o
                    ô: o
                    õ: o
                    ö: o
                    ø: o
                    ù: u
                    ú: u
                    û: u
                    ü: u
                    ý: y
                    ÿ: y
                    ā: a
                    ă: a
                    ą: a
                    ć: c
                    ĉ: c
                    ċ: c
                    č: c
                    ď: d
                    đ: d
                    ē: e
                    ĕ: e
                    ė: e
                    ę: e
                    ě: e
                    ĝ: g
                    ğ: g
                    ġ: g
                    ģ: g
                    ĥ: h
                    ĩ: i
                    ī: i
                    ĭ: i
                    į: i
                    ı: i
                    ĳ: ij
                    ĵ: j
                    ķ: k
                    ĺ: l
                    ļ: l
                    ľ: l
                    ŀ: l·
                    ł: l
                    ń: n
                    ņ: n
                    ň: n
                    ŉ: ʼn
                    ō: o
                    ŏ: o
                    ő: o
                    œ: oe
                    ŕ: r
                    ŗ: r
                    ř: r
                    ś: s
                    ŝ: s
                    ş: s
                    š: s
                    ţ: t
                    ť: t
                    ũ: u
                    ū: u
                    ŭ: u
                    ů: u
                    ű: u
                    ų: u
                    ŵ: w
                    ŷ: y
                    ź: z
                    ż: z
                    ž: z
                    ſ: s
                - code: fr
                  name: French
                  tiles:
                  - tile: a
                    count: 9
                  - tile: b
                    count: 2
                  - tile: c
                    count: 2
                  - tile: d
                    count: 3
                  - tile: e
                    count: 15
                  - tile: f
                    count: 2
                  - tile: g
                    count: 2
                  - tile: h
                    count: 2
                  - tile: i
                    count: 8
                  - tile: j
                    count: 1
                  - tile: k
                    count: 1
                  - tile: l
                    count: 5
                  - tile: m
                    count: 3
                  - tile: n
                    count: 6
                  - tile: o
                    count: 6
                  - tile: p
                    count: 2
                  - tile: q
                    count: 1
                  - tile: r
                    count: 6
                  - tile: s
                    count: 6
                  - tile: t
                    count: 6
                  - tile: u
                    count: 6
                  - tile: v
                    count: 2
                  - tile: w
                    count: 1
                  - tile: x
                    count: 1
                  - tile: y
                    count: 1
                  - tile: z
                    count: 1
                  - tile: _
                    count: 2
                  lexicons: [fr-2026]
                  folding:
                    ß: ss
                    à: a
                    á: a
                    â: a
                    ã: a
                    ä: a
                    å: a
                    æ: ae
                    ç: c
                    è: e
                    é: e
                    ê: e
                    ë: e
                    ì: i
                    í: i
                    î: i
                    ï: i
                    ñ: n
                    ò: o
                    ó: o
                    ô: o
                    õ: o
                    ö: o
                    ø: o
                    ù: u
                    ú: u
                    û: u
                    ü: u
                    ý: y
                    ÿ: y
                    ā: a
                    ă: a
                    ą: a
                    ć: c
                    ĉ: c
                    ċ: c
                    č: c
                    ď: d
                    đ: d
                    ē: e
                    ĕ: e
                    ė: e
                    ę: e
                    ě: e
                    ĝ: g
                    ğ: g
                    ġ: g
                    ģ: g
                    ĥ: h
                    ĩ: i
                    ī: i
                    ĭ: i
                    į: i
                    ı: i
                    ĳ: ij
                    ĵ: j
                    ķ: k
                    ĺ: l
                    ļ: l
                    ľ: l
                    ŀ: l·
                    ł: l
                    ń: n
                    ņ: n
                    ň: n
                    ŉ: ʼn
                    ō: o
                    ŏ: o
                    ő: o
                    œ: oe
                    ŕ: r
                    ŗ: r
                    ř: r
                    ś: s
                    ŝ: s
                    ş: s
                    š: s
                    ţ: t
                    ť: t
                    ũ: u
                    ū: u
                    ŭ: u
                    ů: u
                    ű: u
                    ų: u
                    ŵ: w
                    ŷ: y
                    ź: z
                    ż: z
                    ž: z
                    ſ: s
                - code: nl
                  name: Dutch
                  tiles:
                  - tile: a
                    count: 6
                  - tile: b
                    count: 2
                  - tile: c
                    count: 2
                  - tile: d
                    count: 5
                  - tile: e
                    count: 18
                  - tile: f
                    count: 2
                  - tile: g
                    count: 3
                  - tile: h
                    count: 2
                  - tile: i
                    count: 4
                  - tile: j
                    count: 2
                  - tile: k
                    count: 3
                  - tile: l
                    count: 3
                  - tile: m
                    count: 3
                  - tile: n
                    count: 10
                  - tile: o
                    count: 6
                  - tile: p
                    count: 2
                  - tile: q
                    count: 1
                  - tile: r
                    count: 5
                  - tile: s
                    count: 5
                  - tile: t
                    count: 5
                  - tile: u
                    count: 3
                  - tile: v
                    count: 2
                  - tile: w
                    count: 2
                  - tile: x
                    count: 1
                  - tile: y
                    count: 1
                  - tile: z
                    count: 2
                  - tile: _
                    count: 2
                  lexicons: [nl-2026]
                  folding:
                    ß: ss
                    à: a
                    á: a
                    â: a
                    ã: a
                    ä: a
                    å: a
                    æ: ae
                    ç: c
                    è: e
                    é: e
                    ê: e
                    ë: e
                    ì: i
                    í: i
                    î: i
                    ï: i
                    ñ: n
                    ò: o
                    ó: o
                    ô: o
                    õ: o
                    ö: o
                    ø: o
                    ù: u
                    ú: u
                    û: u
                    ü: u
                    ý: y
                    ÿ: y
                    ā: a
                    ă: a
                    ą: a
                    ć: c
                    ĉ: c
                    ċ: c
                    č: c
                    ď: d
                    đ: d
                    ē: e
                    ĕ: e
                    ė: e
                    ę: e
                    ě: e
                    ĝ: g
                    ğ: g
                    ġ: g
                    ģ: g
                    ĥ: h
                    ĩ: i
                    ī: i
                    ĭ: i
                    į: i
                    ı: i
                    ĳ: ij
                    ĵ: j
                    ķ: k
                    ĺ: l
                    ļ: l
                    ľ: l
                    ŀ: l·
                    ł: l
                    ń: n
                    ņ: n
                    ň: n
                    ŉ: ʼn
                    ō: o
                    ŏ: o
                    ő: o
                    œ: oe
                    ŕ: r
                    ŗ: r
                    ř: r
                    ś: s
                    ŝ: s
                    ş: s
                    š: s
                    ţ: t
                    ť: t
                    ũ: u
                    ū: u
                    ŭ: u
                    ů: u
                    ű: u
                    ų: u
                    ŵ: w
                    ŷ: y
                    ź: z
                    ż: z
                    ž: z
                    ſ: s
                - code: pl
                  name: Polish
                  tiles:
                  - tile: a
                    count: 9
                  - tile: ą
                    count: 1
                  - tile: b
                    count: 2
                  - tile: c
                    count: 3
                  - tile: ć
                    count: 1
                  - tile: d
                    count: 3
                  - tile: e
                    count: 7
                  - tile: ę
                    count: 1
                  - tile: f
                    count: 1
                  - tile: g
                    count: 2
                  - tile: h
                    count: 2
                  - tile: i
                    count: 8
                  - tile: j
                    count: 2
                  - tile: k
                    count: 3
                  - tile: l
                    count: 3
                  - tile: ł
                    count: 2
                  - tile: m
                    count: 3
                  - tile: n
                    count: 5
                  - tile: ń
                    count: 1
                  - tile: o
                    count: 6
                  - tile: ó
                    count: 1
                  - tile: p
                    count: 3
                  - tile: r
                    count: 4
                  - tile: s
                    count: 4
                  - tile: ś
                    count: 1
                  - tile: t
                    count: 3
                  - tile: u
                    count: 2
                  - tile: w
                    count: 4
                  - tile: y
                    count: 4
                  - tile: z
                    count: 5
                  - tile: ź
                    count: 1
                  - tile: ż
                    count: 1
                  - tile: _
                    count: 2
                  lexicons: []
                  folding:
                    ß: ss
                    à: a
                    á: a
                    â: a
                    ã: a
                    ä: a
                    å: a
                    æ: ae
                    ç: c
                    è: e
                    é: e
                    ê: e
                    ë: e
                    ì: i
                    í: i
                    î: i
                    ï: i
                    ñ: n
                    ò: o
                    ô: o
                    õ: o
                    ö: o
                    ø: o
                    ù: u
                    ú: u
                    û: u
                    ü: u
                    ý: y
                    ÿ: y
                    ā: a
                    ă: a
                    ĉ: c
                    ċ: c
                    č: c
                    ď: d
                    đ: d
                    ē: e
                    ĕ: e
                    ė: e
                    ě: e
                    ĝ: g
                    ğ: g
                    ġ: g
                    ģ: g
                    ĥ: h
                    ĩ: i
                    ī: i
                    ĭ: i
                    į: i
                    ı: i
                    ĳ: ij
                    ĵ: j
                    ķ: k
                    ĺ: l
                    ļ: l
                    ľ: l
                    ŀ: l·
                    ņ: n
                    ň: n
                    ŉ: ʼn
                    ō: o
                    ŏ: o
                    ő: o
                    œ: oe
                    ŕ: r
                    ŗ: r
                    ř: r
                    ŝ: s
                    ş: s
                    š: s
                    ţ: t
                    ť: t
                    ũ: u
                    ū: u
                    ŭ: u
                    ů: u
                    ű: u
                    ų: u
                    ŵ: w
                    ŷ: y
                    ž: z
                    ſ: s
                - code: sv
                  name: Swedish
                  tiles:
                  - tile: a
                    count: 8
                  - tile: b
                    count: 2
                  - tile: c
                    count: 1
                  - tile: d
                    count: 5
                  - tile: e
                    count: 7
                  - tile: f
                    count: 2
                  - tile: g
                    count: 3
                  - tile: h
                    count: 2
                  - tile: i
                    count: 5
                  - tile: j
                    count: 1
                  - tile: k
                    count: 3
                  - tile: l
                    count: 5
                  - tile: m
                    count: 3
                  - tile: n
                    count: 6
                  - tile: o
                    count: 5
                  - tile: p
                    count: 2
                  - tile: q
                    count: 0
                  - tile: r
                    count: 8
                  - tile: s
                    count: 8
                  - tile: t
                    count: 8
                  - tile: u
                    count: 3
                  - tile: v
                    count: 2
                  - tile: w
                    count: 0
                  - tile: x
                    count: 1
                  - tile: y
                    count: 1
                  - tile: z
                    count: 1
                  - tile: å
                    count: 2
                  - tile: ä
                    count: 2
                  - tile: ö
                    count: 2
                  - tile: _
                    count: 2
                  lexicons: []
                  folding:
                    ß: ss
                    à: a
                    á: a
                    â: a
                    ã: a
                    æ: ae
                    ç: c
                    è: e
                    é: e
                    ê: e
                    ë: e
                    ì: i
                    í: i
                    î: i
                    ï: i
                    ñ: n
                    ò: o
                    ó: o
                    ô: o
                    õ: o
                    ø: o
                    ù: u
                    ú: u
                    û: u
                    ü: u
                    ý: y
                    ÿ: y
                    ā: a
                    ă: a
                    ą: a
                    ć: c
                    ĉ: c
                    ċ: c
                    č: c
                    ď: d
                    đ: d
                    ē: e
                    ĕ: e
                    ė: e
                    ę: e
                    ě: e
                    ĝ: g
                    ğ: g
                    ġ: g
                    ģ: g
                    ĥ: h
                    ĩ: i
                    ī: i
                    ĭ: i
                    į: i
                    ı: i
                    ĳ: ij
                    ĵ: j
                    ķ: k
                    ĺ: l
                    ļ: l
                    ľ: l
                    ŀ: l·
                    ł: l
                    ń: n
                    ņ: n
                    ň: n
                    ŉ: ʼn
                    ō: o
                    ŏ: o
                    ő: o
                    œ: oe
                    ŕ: r
                    ŗ: r
                    ř: r
                    ś: s
                    ŝ: s
                    ş: s
                    š: s
                    ţ: t
                    ť: t
                    ũ: u
                    ū: u
                    ŭ: u
                    ů: u
                    ű: u
                    ų: u
                    ŵ: w
                    ŷ: y
                    ź: z
                    ż: z
                    ž: z
                    ſ: s
          headers:
            ETag:
              description: For `If-None-Match`.
              schema:
                type: string
            Cache-Control:
              description: '`private` if the request had a key.'
              schema:
                type: string
            X-Request-ID:
              description: Identifies this request in the log.
              schema:
                type: string
        '304':
          description: '`If-None-Match` has the response''s `ETag`.'
        '401':
          $ref: '#/components/responses/Problem401'
        '405':
          $ref: '#/components/responses/Problem405'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/words/{word}:
    get:
      tags: [words]
      operationId: checkWord
      summary: Check whether one word is valid, and optionally define it
      description: Use this to settle a single word, with no tiles involved. The answer has the word as
        it was folded, whether it is valid and an everyday word, and with `define` up to three definitions.
        To check many words in one call, use `checkWords`. An unknown word is a 200 with `valid` false.
        Under open play it needs no key.
      x-open-play: true
      x-core: true
      parameters:
      - name: define
        in: query
        required: false
        description: Add each word's `definitions`.
        example: true
        schema:
          default: false
          type: boolean
      - name: lexicon
        in: query
        required: false
        description: The word list, which also decides the language and so the letters and the bag. The
          default is `en-2026`, unless the operator has chosen another.
        schema:
          type: string
          maxLength: 200
      - name: family_safe
        in: query
        required: false
        description: Reject offensive words, and mask them wherever they are shown. The default is true,
          unless the operator has turned it off.
        schema:
          type: boolean
      - name: allow
        in: query
        required: false
        description: Words to accept in this call; wins over `family_safe`.
        style: form
        explode: false
        schema:
          type: array
          maxItems: 10000
          items:
            type: string
            maxLength: 64
      - name: deny
        in: query
        required: false
        description: Words to refuse; wins over `allow`.
        style: form
        explode: false
        schema:
          type: array
          maxItems: 10000
          items:
            type: string
            maxLength: 64
      - name: word
        in: path
        required: true
        description: Any case. Accents are dropped, except from the language's own letters.
        example: cognate
        schema:
          type: string
          maxLength: 64
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CheckedWord'
              example:
                lexicon: en-2026
                word: cognate
                valid: true
                everyday: true
                definitions:
                - lemma: cognate
                  part_of_speech: adjective
                  text: related in nature
                - lemma: cognate
                  part_of_speech: noun
                  text: one related by blood or origin; especially on sharing an ancestor with another
                - lemma: cognate
                  part_of_speech: noun
                  text: a word is cognate with another if both derive from the same word in an ancestral
                    language
          headers:
            ETag:
              description: For `If-None-Match`.
              schema:
                type: string
            Cache-Control:
              description: '`private` if the request had a key.'
              schema:
                type: string
            X-Request-ID:
              description: Identifies this request in the log.
              schema:
                type: string
        '304':
          description: '`If-None-Match` has the response''s `ETag`.'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '405':
          $ref: '#/components/responses/Problem405'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/words:
    get:
      tags: [words]
      operationId: findWords
      summary: Find the words that some tiles spell, that match a pattern, or both
      description: Use this for anagrams and crosswords, with 2 to 15 tiles or with none. For the ten
        tiles of a bowling rack, `listRackWords` is quicker. The answer has the number of matching words
        and one page of them, longest first and then alphabetically.
      x-core: true
      parameters:
      - name: limit
        in: query
        required: false
        example: 5
        schema:
          default: 100
          type: integer
          minimum: 1
          maximum: 1000
      - name: offset
        in: query
        required: false
        schema:
          default: 0
          type: integer
          minimum: 0
          maximum: 1000000000000000
      - name: lexicon
        in: query
        required: false
        description: The word list, which also decides the language and so the letters and the bag. The
          default is `en-2026`, unless the operator has chosen another.
        schema:
          type: string
          maxLength: 200
      - name: family_safe
        in: query
        required: false
        description: Reject offensive words, and mask them wherever they are shown. The default is true,
          unless the operator has turned it off.
        schema:
          type: boolean
      - name: allow
        in: query
        required: false
        description: Words to accept in this call; wins over `family_safe`.
        style: form
        explode: false
        schema:
          type: array
          maxItems: 10000
          items:
            type: string
            maxLength: 64
      - name: deny
        in: query
        required: false
        description: Words to refuse; wins over `allow`.
        style: form
        explode: false
        schema:
          type: array
          maxItems: 10000
          items:
            type: string
            maxLength: 64
      - name: length
        in: query
        required: false
        description: 'The number of tiles in a word: `3`, `3-5`, `3-` or `-5`.'
        schema:
          type: string
          pattern: ^([0-9]{0,4})(-?)([0-9]{0,4})$
      - name: everyday
        in: query
        required: false
        description: Only everyday words.
        schema:
          default: false
          type: boolean
      - name: tiles
        in: query
        required: false
        description: 2 to 15 tiles, written as a rack is, with two blanks at most. Give this, `pattern`
          or both.
        example: retinas
        schema:
          type: string
          maxLength: 1000
      - name: pattern
        in: query
        required: false
        description: A whole word, with `_` for one tile and `*` for any run.
        example: '*s'
        schema:
          type: string
          maxLength: 200
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/FoundWords'
              example:
                lexicon: en-2026
                total_count: 116
                words: [ratines, retains, retinas, antres, arties]
          headers:
            ETag:
              description: For `If-None-Match`.
              schema:
                type: string
            Cache-Control:
              description: '`private` if the request had a key.'
              schema:
                type: string
            Cache-Status:
              description: '`wordlane; hit` or `wordlane; fwd=miss` (RFC 9211). Not for guests.'
              schema:
                type: string
            X-Request-ID:
              description: Identifies this request in the log.
              schema:
                type: string
        '304':
          description: '`If-None-Match` has the response''s `ETag`.'
        '401':
          $ref: '#/components/responses/Problem401'
        '405':
          $ref: '#/components/responses/Problem405'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
    post:
      tags: [words]
      operationId: checkWords
      summary: Check up to 10,000 words, and optionally define them
      description: 'Use this in place of many calls to `checkWord`. The answer has a result for each word,
        in the order sent: the word as it was folded, whether it is valid and an everyday word, and with
        `define` up to three definitions. Under open play it needs no key.'
      x-open-play: true
      requestBody:
        required: true
        description: At most 1 MiB.
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/WordsRequest'
            example:
              words: [Café, don't, qi]
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CheckedWords'
              example:
                lexicon: en-2026
                results:
                - word: cafe
                  valid: true
                  everyday: false
                - word: don't
                  valid: false
                  everyday: false
                - word: qi
                  valid: true
                  everyday: false
          headers:
            X-Request-ID:
              description: Identifies this request in the log.
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '405':
          $ref: '#/components/responses/Problem405'
        '408':
          $ref: '#/components/responses/Problem408'
        '413':
          $ref: '#/components/responses/Problem413'
        '414':
          $ref: '#/components/responses/Problem414'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/bowling/racks/{rack}:
    get:
      tags: [bowling]
      operationId: solveRack
      summary: Find a rack's best play and its options
      description: 'Use this for one word bowling rack of ten tiles. The best play has the most pins and,
        among those, the longest first word. The answer has that play''s words, rolls and mark, and the
        rack''s options: the plays that no other beats on both first roll and pins. For a whole board
        use `solveBowlingGame`, and to judge a player''s own words use `scoreFrame`.'
      x-core: true
      parameters:
      - name: lexicon
        in: query
        required: false
        description: The word list, which also decides the language and so the letters and the bag. The
          default is `en-2026`, unless the operator has chosen another.
        schema:
          type: string
          maxLength: 200
      - name: family_safe
        in: query
        required: false
        description: Reject offensive words, and mask them wherever they are shown. The default is true,
          unless the operator has turned it off.
        schema:
          type: boolean
      - name: allow
        in: query
        required: false
        description: Words to accept in this call; wins over `family_safe`.
        style: form
        explode: false
        schema:
          type: array
          maxItems: 10000
          items:
            type: string
            maxLength: 64
      - name: deny
        in: query
        required: false
        description: Words to refuse; wins over `allow`.
        style: form
        explode: false
        schema:
          type: array
          maxItems: 10000
          items:
            type: string
            maxLength: 64
      - name: min_length
        in: query
        required: false
        description: The fewest tiles in a word. At 1, one-letter words such as `a` and `i` count.
        schema:
          default: 2
          type: integer
          minimum: 1
          maximum: 5
      - name: rack
        in: path
        required: true
        description: 'Ten tiles in any case. A blank is `_`, `?`, `*` or `.`, two at most; in a URL write
          `_`. Spaces, line breaks, commas and hyphens are ignored. A tile of several letters goes in
          brackets: `[ch]`.'
        example: jeggatcnoo
        schema:
          type: string
          maxLength: 1000
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SolvedRack'
              example:
                lexicon: en-2026
                min_length: 2
                rack: jeggatcnoo
                words: [cognate, jog]
                rolls: [7, 3]
                pins: 10
                classification: spare
                mark: 7/
                blanks: []
                unused: ''
                options:
                - rolls: [7, 3]
                  words: [cognate, jog]
          headers:
            ETag:
              description: For `If-None-Match`.
              schema:
                type: string
            Cache-Control:
              description: '`private` if the request had a key.'
              schema:
                type: string
            Cache-Status:
              description: '`wordlane; hit` or `wordlane; fwd=miss` (RFC 9211). Not for guests.'
              schema:
                type: string
            X-Request-ID:
              description: Identifies this request in the log.
              schema:
                type: string
        '304':
          description: '`If-None-Match` has the response''s `ETag`.'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '405':
          $ref: '#/components/responses/Problem405'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/bowling/racks:
    post:
      tags: [bowling]
      operationId: solveRacks
      summary: Find the best play and the options of up to 10,000 racks
      description: Use this for many word bowling racks, in place of many calls to `solveRack`. The racks
        are solved independently, with no bonuses between them. The answer has a result for each rack,
        in the order sent.
      requestBody:
        required: true
        description: At most 1 MiB.
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RacksRequest'
            example:
              racks: [jeggatcnoo, ri_aorbvwl]
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SolvedRacks'
              example:
                lexicon: en-2026
                min_length: 2
                results:
                - lexicon: en-2026
                  min_length: 2
                  rack: jeggatcnoo
                  words: [cognate, jog]
                  rolls: [7, 3]
                  pins: 10
                  classification: spare
                  mark: 7/
                  blanks: []
                  unused: ''
                  options:
                  - rolls: [7, 3]
                    words: [cognate, jog]
                - lexicon: en-2026
                  min_length: 2
                  rack: ri_aorbvwl
                  words: [arrival, bow]
                  rolls: [7, 3]
                  pins: 10
                  classification: spare
                  mark: 7/
                  blanks: [a]
                  unused: ''
                  options:
                  - rolls: [7, 3]
                    words: [arrival, bow]
                  - rolls: [9, 0]
                    words: [arboviral]
          headers:
            X-Request-ID:
              description: Identifies this request in the log.
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '405':
          $ref: '#/components/responses/Problem405'
        '408':
          $ref: '#/components/responses/Problem408'
        '413':
          $ref: '#/components/responses/Problem413'
        '414':
          $ref: '#/components/responses/Problem414'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/bowling/racks/{rack}/splits:
    get:
      tags: [bowling]
      operationId: listSplits
      summary: List every play of a rack
      description: Use this to see all the strikes and spares of a word bowling rack, or with `min_pins`
        lower plays too, where `solveRack` gives only the best. The answer has the number of plays and
        one page of them. Each pair of words comes once, longer word first. Plays are ordered by pins
        and then by first roll, both falling, and then alphabetically.
      parameters:
      - name: limit
        in: query
        required: false
        example: 2
        schema:
          default: 100
          type: integer
          minimum: 1
          maximum: 1000
      - name: offset
        in: query
        required: false
        schema:
          default: 0
          type: integer
          minimum: 0
          maximum: 1000000000000000
      - name: lexicon
        in: query
        required: false
        description: The word list, which also decides the language and so the letters and the bag. The
          default is `en-2026`, unless the operator has chosen another.
        schema:
          type: string
          maxLength: 200
      - name: family_safe
        in: query
        required: false
        description: Reject offensive words, and mask them wherever they are shown. The default is true,
          unless the operator has turned it off.
        schema:
          type: boolean
      - name: allow
        in: query
        required: false
        description: Words to accept in this call; wins over `family_safe`.
        style: form
        explode: false
        schema:
          type: array
          maxItems: 10000
          items:
            type: string
            maxLength: 64
      - name: deny
        in: query
        required: false
        description: Words to refuse; wins over `allow`.
        style: form
        explode: false
        schema:
          type: array
          maxItems: 10000
          items:
            type: string
            maxLength: 64
      - name: min_length
        in: query
        required: false
        description: The fewest tiles in a word. At 1, one-letter words such as `a` and `i` count.
        schema:
          default: 2
          type: integer
          minimum: 1
          maximum: 5
      - name: rack
        in: path
        required: true
        description: 'Ten tiles in any case. A blank is `_`, `?`, `*` or `.`, two at most; in a URL write
          `_`. Spaces, line breaks, commas and hyphens are ignored. A tile of several letters goes in
          brackets: `[ch]`.'
        example: jeggatcnoo
        schema:
          type: string
          maxLength: 1000
      - name: min_pins
        in: query
        required: false
        schema:
          default: 10
          type: integer
          minimum: 1
          maximum: 10
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Splits'
              example:
                lexicon: en-2026
                min_length: 2
                total_count: 5
                splits:
                - rack: jeggatcnoo
                  words: [coagent, jog]
                  rolls: [7, 3]
                  pins: 10
                  classification: spare
                  mark: 7/
                  blanks: []
                  unused: ''
                - rack: jeggatcnoo
                  words: [cognate, jog]
                  rolls: [7, 3]
                  pins: 10
                  classification: spare
                  mark: 7/
                  blanks: []
                  unused: ''
          headers:
            ETag:
              description: For `If-None-Match`.
              schema:
                type: string
            Cache-Control:
              description: '`private` if the request had a key.'
              schema:
                type: string
            Cache-Status:
              description: '`wordlane; hit` or `wordlane; fwd=miss` (RFC 9211). Not for guests.'
              schema:
                type: string
            X-Request-ID:
              description: Identifies this request in the log.
              schema:
                type: string
        '304':
          description: '`If-None-Match` has the response''s `ETag`.'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '405':
          $ref: '#/components/responses/Problem405'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/bowling/racks/{rack}/words:
    get:
      tags: [bowling]
      operationId: listRackWords
      summary: List every word in a rack
      description: Use this for the single words that a word bowling rack can spell; `listSplits` gives
        pairs of words, and `findWords` takes other numbers of tiles and patterns. The answer has the
        number of words and one page of them, longest first and then alphabetically.
      parameters:
      - name: limit
        in: query
        required: false
        example: 5
        schema:
          default: 100
          type: integer
          minimum: 1
          maximum: 1000
      - name: offset
        in: query
        required: false
        schema:
          default: 0
          type: integer
          minimum: 0
          maximum: 1000000000000000
      - name: lexicon
        in: query
        required: false
        description: The word list, which also decides the language and so the letters and the bag. The
          default is `en-2026`, unless the operator has chosen another.
        schema:
          type: string
          maxLength: 200
      - name: family_safe
        in: query
        required: false
        description: Reject offensive words, and mask them wherever they are shown. The default is true,
          unless the operator has turned it off.
        schema:
          type: boolean
      - name: allow
        in: query
        required: false
        description: Words to accept in this call; wins over `family_safe`.
        style: form
        explode: false
        schema:
          type: array
          maxItems: 10000
          items:
            type: string
            maxLength: 64
      - name: deny
        in: query
        required: false
        description: Words to refuse; wins over `allow`.
        style: form
        explode: false
        schema:
          type: array
          maxItems: 10000
          items:
            type: string
            maxLength: 64
      - name: min_length
        in: query
        required: false
        description: The fewest tiles in a word. At 1, one-letter words such as `a` and `i` count.
        schema:
          default: 2
          type: integer
          minimum: 1
          maximum: 5
      - name: rack
        in: path
        required: true
        description: 'Ten tiles in any case. A blank is `_`, `?`, `*` or `.`, two at most; in a URL write
          `_`. Spaces, line breaks, commas and hyphens are ignored. A tile of several letters goes in
          brackets: `[ch]`.'
        example: jeggatcnoo
        schema:
          type: string
          maxLength: 1000
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RackWords'
              example:
                lexicon: en-2026
                min_length: 2
                total_count: 191
                words: [coagent, cognate, jaconet, octagon, cogent]
          headers:
            ETag:
              description: For `If-None-Match`.
              schema:
                type: string
            Cache-Control:
              description: '`private` if the request had a key.'
              schema:
                type: string
            Cache-Status:
              description: '`wordlane; hit` or `wordlane; fwd=miss` (RFC 9211). Not for guests.'
              schema:
                type: string
            X-Request-ID:
              description: Identifies this request in the log.
              schema:
                type: string
        '304':
          description: '`If-None-Match` has the response''s `ETag`.'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '405':
          $ref: '#/components/responses/Problem405'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/bowling/racks/{rack}/hint:
    get:
      tags: [bowling]
      operationId: getHint
      summary: Hint at a rack's best play
      description: Use this to help a word bowling player without showing the words, as `solveRack` would.
        The answer has the play's rolls, and for each word a pattern and, if there is one, a definition
        as a clue. Raise `letters` one at a time to reveal more of each word.
      x-core: true
      parameters:
      - name: lexicon
        in: query
        required: false
        description: The word list, which also decides the language and so the letters and the bag. The
          default is `en-2026`, unless the operator has chosen another.
        schema:
          type: string
          maxLength: 200
      - name: family_safe
        in: query
        required: false
        description: Reject offensive words, and mask them wherever they are shown. The default is true,
          unless the operator has turned it off.
        schema:
          type: boolean
      - name: allow
        in: query
        required: false
        description: Words to accept in this call; wins over `family_safe`.
        style: form
        explode: false
        schema:
          type: array
          maxItems: 10000
          items:
            type: string
            maxLength: 64
      - name: deny
        in: query
        required: false
        description: Words to refuse; wins over `allow`.
        style: form
        explode: false
        schema:
          type: array
          maxItems: 10000
          items:
            type: string
            maxLength: 64
      - name: min_length
        in: query
        required: false
        description: The fewest tiles in a word. At 1, one-letter words such as `a` and `i` count.
        schema:
          default: 2
          type: integer
          minimum: 1
          maximum: 5
      - name: rack
        in: path
        required: true
        description: 'Ten tiles in any case. A blank is `_`, `?`, `*` or `.`, two at most; in a URL write
          `_`. Spaces, line breaks, commas and hyphens are ignored. A tile of several letters goes in
          brackets: `[ch]`.'
        example: jeggatcnoo
        schema:
          type: string
          maxLength: 1000
      - name: letters
        in: query
        required: false
        description: How many of each word's first tiles to show.
        example: 2
        schema:
          default: 0
          type: integer
          minimum: 0
          maximum: 10
      - name: everyday
        in: query
        required: false
        description: Hint at the best play in everyday words and `allow` words. In a language with no
          list of everyday words, all words are used.
        schema:
          default: true
          type: boolean
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Hint'
              example:
                lexicon: en-2026
                min_length: 2
                classification: spare
                rolls: [7, 3]
                patterns: [co_____, jo_]
                clues: [related in nature, run for exercise]
          headers:
            ETag:
              description: For `If-None-Match`.
              schema:
                type: string
            Cache-Control:
              description: '`private` if the request had a key.'
              schema:
                type: string
            Cache-Status:
              description: '`wordlane; hit` or `wordlane; fwd=miss` (RFC 9211). Not for guests.'
              schema:
                type: string
            X-Request-ID:
              description: Identifies this request in the log.
              schema:
                type: string
        '304':
          description: '`If-None-Match` has the response''s `ETag`.'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '405':
          $ref: '#/components/responses/Problem405'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/bowling/frames/score:
    post:
      tags: [bowling]
      operationId: scoreFrame
      summary: Judge a player's words for one frame
      description: Use this to check up to two words against one word bowling rack, with no bonuses; `scoreBowlingGame`
        scores several frames with their bonuses. The answer has the accepted words, the rolls, the pins
        and the mark, and the reason that each other word was rejected. Under open play it needs no key.
      x-open-play: true
      x-core: true
      requestBody:
        required: true
        description: At most 1 MiB.
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/FrameRequest'
            example:
              rack: uxdreicyre
              words: [curried, yex]
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ScoredFrame'
              example:
                lexicon: en-2026
                min_length: 2
                rack: uxdreicyre
                words: [curried, yex]
                rolls: [7, 3]
                pins: 10
                classification: spare
                mark: 7/
                blanks: []
                unused: ''
                rejected: []
          headers:
            X-Request-ID:
              description: Identifies this request in the log.
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '405':
          $ref: '#/components/responses/Problem405'
        '408':
          $ref: '#/components/responses/Problem408'
        '413':
          $ref: '#/components/responses/Problem413'
        '414':
          $ref: '#/components/responses/Problem414'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/bowling/games/score:
    post:
      tags: [bowling]
      operationId: scoreBowlingGame
      summary: Score a full or unfinished game
      description: Use this to judge one player's words for up to ten frames of word bowling, on racks
        that are given or dealt by a seed. The answer has each frame's verdict, bonus and running total,
        and the game's total. With ten frames, bonuses that run past the end take the rolls of frames
        1 and 2. With fewer, a frame that waits for a roll is `pending`. Under open play it needs no key.
      x-open-play: true
      x-core: true
      requestBody:
        required: true
        description: At most 1 MiB.
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/GameRequest'
            example:
              frames:
              - rack: jeggatcnoo
                words: [cognate, jog]
              - rack: uxdreicyre
                words: [curried, yex]
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BowlingGame'
              example:
                lexicon: en-2026
                min_length: 2
                frames:
                - rack: jeggatcnoo
                  words: [cognate, jog]
                  rolls: [7, 3]
                  pins: 10
                  classification: spare
                  mark: 7/
                  blanks: []
                  unused: ''
                  rejected: []
                  bonus: 7
                  score: 17
                  running_total: 17
                  pending: false
                  wraps: false
                - rack: uxdreicyre
                  words: [curried, yex]
                  rolls: [7, 3]
                  pins: 10
                  classification: spare
                  mark: 7/
                  blanks: []
                  unused: ''
                  rejected: []
                  bonus: 0
                  score: 10
                  running_total: 27
                  pending: true
                  wraps: false
                total: 27
                complete: false
                standard_bag: true
          headers:
            X-Request-ID:
              description: Identifies this request in the log.
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '405':
          $ref: '#/components/responses/Problem405'
        '408':
          $ref: '#/components/responses/Problem408'
        '413':
          $ref: '#/components/responses/Problem413'
        '414':
          $ref: '#/components/responses/Problem414'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/bowling/games/review:
    post:
      tags: [bowling]
      operationId: reviewBowlingGame
      summary: Score a full game, and say what each frame missed
      description: Use this after a word bowling game is over, since unlike `scoreBowlingGame` it reveals
        answers. It adds the board's best total, and for each frame the play that would have gained most.
        Each gain is for changing that frame alone, so gains do not add up to the best total.
      requestBody:
        required: true
        description: At most 1 MiB.
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ReviewRequest'
            example:
              seed: 2026-W52
              frames:
              - words: [jog, cognate]
              - words: []
              - words: []
              - words: []
              - words: []
              - words: []
              - words: []
              - words: []
              - words: []
              - words: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ReviewedGame'
              example:
                lexicon: en-2026
                min_length: 2
                frames:
                - rack: jeggatcnoo
                  words: [jog, cognate]
                  rolls: [3, 7]
                  pins: 10
                  classification: spare
                  mark: 3/
                  blanks: []
                  unused: ''
                  rejected: []
                  bonus: 0
                  score: 10
                  running_total: 10
                  pending: false
                  wraps: false
                  review:
                    best: null
                    gain: 0
                    everyday: null
                    everyday_gain: 0
                    swap_gain: 0
                - rack: uxdreicyre
                  words: []
                  rolls: [0, 0]
                  pins: 0
                  classification: open
                  mark: --
                  blanks: []
                  unused: cdeeirruxy
                  rejected: []
                  bonus: 0
                  score: 0
                  running_total: 10
                  pending: false
                  wraps: false
                  review:
                    best:
                      rack: uxdreicyre
                      words: [curried, yex]
                      rolls: [7, 3]
                      pins: 10
                      classification: spare
                      mark: 7/
                      blanks: []
                      unused: ''
                    gain: 17
                    everyday:
                      rack: uxdreicyre
                      words: [curried, ye]
                      rolls: [7, 2]
                      pins: 9
                      classification: open
                      mark: '72'
                      blanks: []
                      unused: x
                    everyday_gain: 16
                    swap_gain: 0
                - rack: eiateiblaf
                  words: []
                  rolls: [0, 0]
                  pins: 0
                  classification: open
                  mark: --
                  blanks: []
                  unused: aabeefiilt
                  rejected: []
                  bonus: 0
                  score: 0
                  running_total: 10
                  pending: false
                  wraps: false
                  review:
                    best:
                      rack: eiateiblaf
                      words: [fleabite, ai]
                      rolls: [8, 2]
                      pins: 10
                      classification: spare
                      mark: 8/
                      blanks: []
                      unused: ''
                    gain: 10
                    everyday:
                      rack: eiateiblaf
                      words: [tibiae, flea]
                      rolls: [6, 4]
                      pins: 10
                      classification: spare
                      mark: 6/
                      blanks: []
                      unused: ''
                    everyday_gain: 10
                    swap_gain: 0
                - rack: sfeadkaovu
                  words: []
                  rolls: [0, 0]
                  pins: 0
                  classification: open
                  mark: --
                  blanks: []
                  unused: aadefkosuv
                  rejected: []
                  bonus: 0
                  score: 0
                  running_total: 10
                  pending: false
                  wraps: false
                  review:
                    best:
                      rack: sfeadkaovu
                      words: [favous, aked]
                      rolls: [6, 4]
                      pins: 10
                      classification: spare
                      mark: 6/
                      blanks: []
                      unused: ''
                    gain: 10
                    everyday:
                      rack: sfeadkaovu
                      words: [vodka, fuse]
                      rolls: [5, 4]
                      pins: 9
                      classification: open
                      mark: '54'
                      blanks: []
                      unused: a
                    everyday_gain: 9
                    swap_gain: 0
                - rack: nelayeonos
                  words: []
                  rolls: [0, 0]
                  pins: 0
                  classification: open
                  mark: --
                  blanks: []
                  unused: aeelnnoosy
                  rejected: []
                  bonus: 0
                  score: 0
                  running_total: 10
                  pending: false
                  wraps: false
                  review:
                    best:
                      rack: nelayeonos
                      words: [looneys, ane]
                      rolls: [7, 3]
                      pins: 10
                      classification: spare
                      mark: 7/
                      blanks: []
                      unused: ''
                    gain: 10
                    everyday:
                      rack: nelayeonos
                      words: [anyone, lose]
                      rolls: [6, 4]
                      pins: 10
                      classification: spare
                      mark: 6/
                      blanks: []
                      unused: ''
                    everyday_gain: 10
                    swap_gain: 0
                - rack: ri_aorbvwl
                  words: []
                  rolls: [0, 0]
                  pins: 0
                  classification: open
                  mark: --
                  blanks: []
                  unused: _abilorrvw
                  rejected: []
                  bonus: 0
                  score: 0
                  running_total: 10
                  pending: false
                  wraps: false
                  review:
                    best:
                      rack: ri_aorbvwl
                      words: [arrival, bow]
                      rolls: [7, 3]
                      pins: 10
                      classification: spare
                      mark: 7/
                      blanks: [a]
                      unused: ''
                    gain: 10
                    everyday:
                      rack: ri_aorbvwl
                      words: [arrival, bow]
                      rolls: [7, 3]
                      pins: 10
                      classification: spare
                      mark: 7/
                      blanks: [a]
                      unused: ''
                    everyday_gain: 10
                    swap_gain: 0
                - rack: onm_tqetpw
                  words: []
                  rolls: [0, 0]
                  pins: 0
                  classification: open
                  mark: --
                  blanks: []
                  unused: _emnopqttw
                  rejected: []
                  bonus: 0
                  score: 0
                  running_total: 10
                  pending: false
                  wraps: false
                  review:
                    best:
                      rack: onm_tqetpw
                      words: [towmont, pe]
                      rolls: [7, 2]
                      pins: 9
                      classification: open
                      mark: '72'
                      blanks: [o]
                      unused: q
                    gain: 9
                    everyday:
                      rack: onm_tqetpw
                      words: [twenty, mop]
                      rolls: [6, 3]
                      pins: 9
                      classification: open
                      mark: '63'
                      blanks: [y]
                      unused: q
                    everyday_gain: 9
                    swap_gain: 0
                - rack: htdzhernur
                  words: []
                  rolls: [0, 0]
                  pins: 0
                  classification: open
                  mark: --
                  blanks: []
                  unused: dehhnrrtuz
                  rejected: []
                  bonus: 0
                  score: 0
                  running_total: 10
                  pending: false
                  wraps: false
                  review:
                    best:
                      rack: htdzhernur
                      words: [nudzh, tehr]
                      rolls: [5, 4]
                      pins: 9
                      classification: open
                      mark: '54'
                      blanks: []
                      unused: r
                    gain: 9
                    everyday:
                      rack: htdzhernur
                      words: [hertz, run]
                      rolls: [5, 3]
                      pins: 8
                      classification: open
                      mark: '53'
                      blanks: []
                      unused: dh
                    everyday_gain: 8
                    swap_gain: 0
                - rack: inditusaso
                  words: []
                  rolls: [0, 0]
                  pins: 0
                  classification: open
                  mark: --
                  blanks: []
                  unused: adiinosstu
                  rejected: []
                  bonus: 0
                  score: 0
                  running_total: 10
                  pending: false
                  wraps: false
                  review:
                    best:
                      rack: inditusaso
                      words: [sudation, is]
                      rolls: [8, 2]
                      pins: 10
                      classification: spare
                      mark: 8/
                      blanks: []
                      unused: ''
                    gain: 10
                    everyday:
                      rack: inditusaso
                      words: [audits, ions]
                      rolls: [6, 4]
                      pins: 10
                      classification: spare
                      mark: 6/
                      blanks: []
                      unused: ''
                    everyday_gain: 10
                    swap_gain: 0
                - rack: pgiemleiai
                  words: []
                  rolls: [0, 0]
                  pins: 0
                  classification: open
                  mark: --
                  blanks: []
                  unused: aeegiiilmp
                  rejected: []
                  bonus: 0
                  score: 0
                  running_total: 10
                  pending: false
                  wraps: false
                  review:
                    best:
                      rack: pgiemleiai
                      words: [lipemia, gie]
                      rolls: [7, 3]
                      pins: 10
                      classification: spare
                      mark: 7/
                      blanks: []
                      unused: ''
                    gain: 13
                    everyday:
                      rack: pgiemleiai
                      words: [mileage, pi]
                      rolls: [7, 2]
                      pins: 9
                      classification: open
                      mark: '72'
                      blanks: []
                      unused: i
                    everyday_gain: 9
                    swap_gain: 0
                total: 10
                complete: true
                standard_bag: true
                best_total: 154
                everyday_total: 127
          headers:
            Cache-Status:
              description: '`wordlane; hit` or `wordlane; fwd=miss` (RFC 9211). Not for guests.'
              schema:
                type: string
            X-Request-ID:
              description: Identifies this request in the log.
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '405':
          $ref: '#/components/responses/Problem405'
        '408':
          $ref: '#/components/responses/Problem408'
        '413':
          $ref: '#/components/responses/Problem413'
        '414':
          $ref: '#/components/responses/Problem414'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/bowling/games/solve:
    post:
      tags: [bowling]
      operationId: solveBowlingGame
      summary: Find a board's best game
      description: Use this for the answer key of a word bowling board of ten racks, given or dealt by
        a seed. The result is exact. Because of bonuses it is not always each rack's best play, which
        `solveRack` gives. The answer has each frame's words and score, and the total.
      x-core: true
      requestBody:
        required: true
        description: At most 1 MiB.
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BoardRequest'
            example:
              seed: 2026-W52
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BowlingGame'
              example:
                lexicon: en-2026
                min_length: 2
                frames:
                - rack: jeggatcnoo
                  words: [cognate, jog]
                  rolls: [7, 3]
                  pins: 10
                  classification: spare
                  mark: 7/
                  blanks: []
                  unused: ''
                  rejected: []
                  bonus: 7
                  score: 17
                  running_total: 17
                  pending: false
                  wraps: false
                - rack: uxdreicyre
                  words: [curried, yex]
                  rolls: [7, 3]
                  pins: 10
                  classification: spare
                  mark: 7/
                  blanks: []
                  unused: ''
                  rejected: []
                  bonus: 8
                  score: 18
                  running_total: 35
                  pending: false
                  wraps: false
                - rack: eiateiblaf
                  words: [fleabite, ai]
                  rolls: [8, 2]
                  pins: 10
                  classification: spare
                  mark: 8/
                  blanks: []
                  unused: ''
                  rejected: []
                  bonus: 6
                  score: 16
                  running_total: 51
                  pending: false
                  wraps: false
                - rack: sfeadkaovu
                  words: [favous, aked]
                  rolls: [6, 4]
                  pins: 10
                  classification: spare
                  mark: 6/
                  blanks: []
                  unused: ''
                  rejected: []
                  bonus: 7
                  score: 17
                  running_total: 68
                  pending: false
                  wraps: false
                - rack: nelayeonos
                  words: [looneys, ane]
                  rolls: [7, 3]
                  pins: 10
                  classification: spare
                  mark: 7/
                  blanks: []
                  unused: ''
                  rejected: []
                  bonus: 7
                  score: 17
                  running_total: 85
                  pending: false
                  wraps: false
                - rack: ri_aorbvwl
                  words: [arrival, bow]
                  rolls: [7, 3]
                  pins: 10
                  classification: spare
                  mark: 7/
                  blanks: [a]
                  unused: ''
                  rejected: []
                  bonus: 8
                  score: 18
                  running_total: 103
                  pending: false
                  wraps: false
                - rack: onm_tqetpw
                  words: [contempt]
                  rolls: [8, 0]
                  pins: 8
                  classification: open
                  mark: 8-
                  blanks: [c]
                  unused: qw
                  rejected: []
                  bonus: 0
                  score: 8
                  running_total: 111
                  pending: false
                  wraps: false
                - rack: htdzhernur
                  words: [nudzh, tehr]
                  rolls: [5, 4]
                  pins: 9
                  classification: open
                  mark: '54'
                  blanks: []
                  unused: r
                  rejected: []
                  bonus: 0
                  score: 9
                  running_total: 120
                  pending: false
                  wraps: false
                - rack: inditusaso
                  words: [sudation, is]
                  rolls: [8, 2]
                  pins: 10
                  classification: spare
                  mark: 8/
                  blanks: []
                  unused: ''
                  rejected: []
                  bonus: 7
                  score: 17
                  running_total: 137
                  pending: false
                  wraps: false
                - rack: pgiemleiai
                  words: [lipemia, gie]
                  rolls: [7, 3]
                  pins: 10
                  classification: spare
                  mark: 7/
                  blanks: []
                  unused: ''
                  rejected: []
                  bonus: 7
                  score: 17
                  running_total: 154
                  pending: false
                  wraps: true
                total: 154
                complete: true
                standard_bag: true
          headers:
            Cache-Status:
              description: '`wordlane; hit` or `wordlane; fwd=miss` (RFC 9211). Not for guests.'
              schema:
                type: string
            X-Request-ID:
              description: Identifies this request in the log.
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '405':
          $ref: '#/components/responses/Problem405'
        '408':
          $ref: '#/components/responses/Problem408'
        '413':
          $ref: '#/components/responses/Problem413'
        '414':
          $ref: '#/components/responses/Problem414'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/bowling/deals/{seed}:
    get:
      tags: [bowling]
      operationId: dealBoard
      summary: Deal a board
      description: Use this to start a game of word bowling. A seed always gives the same ten racks in
        one language, and the lexicon decides the language. The answer has the racks, and the board's
        best total and its numbers of strikes and spares, but no words. To choose a seed by difficulty,
        use `findDeals`. Under open play it needs no key.
      x-open-play: true
      x-core: true
      parameters:
      - name: lexicon
        in: query
        required: false
        description: The word list, which also decides the language and so the letters and the bag. The
          default is `en-2026`, unless the operator has chosen another.
        schema:
          type: string
          maxLength: 200
      - name: family_safe
        in: query
        required: false
        description: Reject offensive words, and mask them wherever they are shown. The default is true,
          unless the operator has turned it off.
        schema:
          type: boolean
      - name: allow
        in: query
        required: false
        description: Words to accept in this call; wins over `family_safe`.
        style: form
        explode: false
        schema:
          type: array
          maxItems: 10000
          items:
            type: string
            maxLength: 64
      - name: deny
        in: query
        required: false
        description: Words to refuse; wins over `allow`.
        style: form
        explode: false
        schema:
          type: array
          maxItems: 10000
          items:
            type: string
            maxLength: 64
      - name: min_length
        in: query
        required: false
        description: The fewest tiles in a word. At 1, one-letter words such as `a` and `i` count.
        schema:
          default: 2
          type: integer
          minimum: 1
          maximum: 5
      - name: seed
        in: path
        required: true
        description: Any name for a deal. It is case-sensitive.
        example: 2026-W52
        schema:
          type: string
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]{1,64}$
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BowlingDeal'
              example:
                lexicon: en-2026
                min_length: 2
                seed: 2026-W52
                racks: [jeggatcnoo, uxdreicyre, eiateiblaf, sfeadkaovu, nelayeonos, ri_aorbvwl, onm_tqetpw,
                  htdzhernur, inditusaso, pgiemleiai]
                best_total: 154
                strikes: 0
                spares: 8
                everyday_total: 127
                everyday_strikes: 0
                everyday_spares: 5
                layouts: [jeggatcnoo, uxdreicyre, eiateiblaf, sfeadkaovu, nelayeonos, ri_aorbvwl, onm_tqetpw,
                  htdzhernur, inditusaso, pgiemleiai]
          headers:
            ETag:
              description: For `If-None-Match`.
              schema:
                type: string
            Cache-Control:
              description: '`private` if the request had a key.'
              schema:
                type: string
            Cache-Status:
              description: '`wordlane; hit` or `wordlane; fwd=miss` (RFC 9211). Not for guests.'
              schema:
                type: string
            X-Request-ID:
              description: Identifies this request in the log.
              schema:
                type: string
        '304':
          description: '`If-None-Match` has the response''s `ETag`.'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '405':
          $ref: '#/components/responses/Problem405'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/bowling/deals:
    get:
      tags: [bowling]
      operationId: findDeals
      summary: Find boards by how hard they are
      description: Use this when you want a word bowling board of some difficulty and have no seed yet.
        The answer has the first boards that match every range given, each as `dealBoard` gives it, among
        the seeds `{prefix}-{start}`, `{prefix}-{start + 1}` and so on. It tries 2,000 seeds at most,
        and fewer when a range of totals makes each one slower. If it finds too few, continue from `next`.
      parameters:
      - name: lexicon
        in: query
        required: false
        description: The word list, which also decides the language and so the letters and the bag. The
          default is `en-2026`, unless the operator has chosen another.
        schema:
          type: string
          maxLength: 200
      - name: family_safe
        in: query
        required: false
        description: Reject offensive words, and mask them wherever they are shown. The default is true,
          unless the operator has turned it off.
        schema:
          type: boolean
      - name: allow
        in: query
        required: false
        description: Words to accept in this call; wins over `family_safe`.
        style: form
        explode: false
        schema:
          type: array
          maxItems: 10000
          items:
            type: string
            maxLength: 64
      - name: deny
        in: query
        required: false
        description: Words to refuse; wins over `allow`.
        style: form
        explode: false
        schema:
          type: array
          maxItems: 10000
          items:
            type: string
            maxLength: 64
      - name: min_length
        in: query
        required: false
        description: The fewest tiles in a word. At 1, one-letter words such as `a` and `i` count.
        schema:
          default: 2
          type: integer
          minimum: 1
          maximum: 5
      - name: prefix
        in: query
        required: false
        description: Each seed tried is this prefix, a hyphen and a number.
        example: tough
        schema:
          type: string
          maxLength: 50
          pattern: ^[A-Za-z0-9_-]{1,64}$
      - name: start
        in: query
        required: false
        description: The first number to try.
        schema:
          default: 1
          type: integer
          minimum: 0
          maximum: 1000000000000
      - name: limit
        in: query
        required: false
        description: How many boards to find.
        schema:
          default: 1
          type: integer
          minimum: 1
          maximum: 20
      - name: best_total
        in: query
        required: false
        description: 'The best total: `3`, `3-5`, `3-` or `-5`.'
        schema:
          type: string
          pattern: ^([0-9]{0,4})(-?)([0-9]{0,4})$
      - name: strikes
        in: query
        required: false
        description: 'The number of racks whose best play is a strike: `3`, `3-5`, `3-` or `-5`.'
        example: '0'
        schema:
          type: string
          pattern: ^([0-9]{0,4})(-?)([0-9]{0,4})$
      - name: spares
        in: query
        required: false
        description: 'The number of racks whose best play is a spare: `3`, `3-5`, `3-` or `-5`.'
        schema:
          type: string
          pattern: ^([0-9]{0,4})(-?)([0-9]{0,4})$
      - name: everyday_total
        in: query
        required: false
        description: 'The best total in everyday words: `3`, `3-5`, `3-` or `-5`.'
        schema:
          type: string
          pattern: ^([0-9]{0,4})(-?)([0-9]{0,4})$
      - name: everyday_strikes
        in: query
        required: false
        description: 'The number of strikes in everyday words: `3`, `3-5`, `3-` or `-5`.'
        schema:
          type: string
          pattern: ^([0-9]{0,4})(-?)([0-9]{0,4})$
      - name: everyday_spares
        in: query
        required: false
        description: 'The number of spares in everyday words: `3`, `3-5`, `3-` or `-5`.'
        example: 3-5
        schema:
          type: string
          pattern: ^([0-9]{0,4})(-?)([0-9]{0,4})$
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BowlingDeals'
              example:
                lexicon: en-2026
                min_length: 2
                deals:
                - lexicon: en-2026
                  min_length: 2
                  seed: tough-2
                  racks: [dtevnoeiae, _oeyrsazha, ighocfonnq, fbsetsoela, ipcrsaxwat, tadejteoue, guaediindu,
                    lgvwloikpm, _ionrnembi, erltirayur]
                  best_total: 154
                  strikes: 0
                  spares: 8
                  everyday_total: 126
                  everyday_strikes: 0
                  everyday_spares: 5
                  layouts: [dtevnoeiae, _oeyrsazha, ighocfonnq, fbsetsoela, ipcrsaxwat, tadejteoue, guaediindu,
                    lgvwloikpm, _ionrnembi, erltirayur]
                next: 3
          headers:
            ETag:
              description: For `If-None-Match`.
              schema:
                type: string
            Cache-Control:
              description: '`private` if the request had a key.'
              schema:
                type: string
            Cache-Status:
              description: '`wordlane; hit` or `wordlane; fwd=miss` (RFC 9211). Not for guests.'
              schema:
                type: string
            X-Request-ID:
              description: Identifies this request in the log.
              schema:
                type: string
        '304':
          description: '`If-None-Match` has the response''s `ETag`.'
        '401':
          $ref: '#/components/responses/Problem401'
        '405':
          $ref: '#/components/responses/Problem405'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/bowling/boards:
    post:
      tags: [bowling]
      operationId: setBoard
      summary: Check your own board against the bag, or hide words in one
      description: Give `racks` to check a word bowling board that you made, or `seed` and `hide` to make
        a themed one. The answer has the racks, how they differ from one bag, where each play is hidden,
        and the board's best total. A board with hidden plays comes from one standard bag, and is the
        same for the same request. No seed deals it, so keep its `racks`. Under open play it needs no
        key, given `racks`, but without a key the response leaves out `best_total`, `strikes`, `spares`,
        `everyday_total`, `everyday_strikes`, `everyday_spares`.
      x-open-play: true
      requestBody:
        required: true
        description: At most 1 MiB.
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SetBoardRequest'
            example:
              seed: winter
              hide: [[snowflake], [reindeer, ox]]
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BowlingBoard'
              example:
                lexicon: en-2026
                min_length: 2
                best_total: 178
                strikes: 1
                spares: 9
                everyday_total: 155
                everyday_strikes: 1
                everyday_spares: 7
                seed: null
                racks: [yhiupvotsl, npaailjmtu, eswo_klfna, aebttovcaw, eoiiidnndg, _baeoiomco, rhzsitedlg,
                  seeqieatfr, enxeoidrre, gryuaarneu]
                standard_bag: true
                extra: ''
                missing: ''
                hidden:
                - frame: 3
                  words: [snowflake]
                - frame: 9
                  words: [reindeer, ox]
                layouts: [yhiupvotsl, npaailjmtu, eswo_klfna, aebttovcaw, eoiiidnndg, _baeoiomco, rhzsitedlg,
                  seeqieatfr, enxeoidrre, gryuaarneu]
          headers:
            X-Request-ID:
              description: Identifies this request in the log.
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '405':
          $ref: '#/components/responses/Problem405'
        '408':
          $ref: '#/components/responses/Problem408'
        '413':
          $ref: '#/components/responses/Problem413'
        '414':
          $ref: '#/components/responses/Problem414'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/quiddler/cards:
    get:
      tags: [quiddler]
      operationId: listCards
      summary: List the cards in a Quiddler deck
      description: Returns each of the 31 different cards with its points and its number of copies. Five
        cards carry two letters. Use it to draw or validate cards; for the points of a word, use `valueWord`.
        Under open play it needs no key.
      x-open-play: true
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Cards'
              example:
                cards:
                - card: a
                  points: 2
                  copies: 10
                - card: b
                  points: 8
                  copies: 2
                - card: c
                  points: 8
                  copies: 2
                - card: d
                  points: 5
                  copies: 4
                - card: e
                  points: 2
                  copies: 12
                - card: f
                  points: 6
                  copies: 2
                - card: g
                  points: 6
                  copies: 4
                - card: h
                  points: 7
                  copies: 2
                - card: i
                  points: 2
                  copies: 8
                - card: j
                  points: 13
                  copies: 2
                - card: k
                  points: 8
                  copies: 2
                - card: l
                  points: 3
                  copies: 4
                - card: m
                  points: 5
                  copies: 2
                - card: n
                  points: 5
                  copies: 6
                - card: o
                  points: 2
                  copies: 8
                - card: p
                  points: 6
                  copies: 2
                - card: q
                  points: 15
                  copies: 2
                - card: r
                  points: 5
                  copies: 6
                - card: s
                  points: 3
                  copies: 4
                - card: t
                  points: 3
                  copies: 6
                - card: u
                  points: 4
                  copies: 6
                - card: v
                  points: 11
                  copies: 2
                - card: w
                  points: 10
                  copies: 2
                - card: x
                  points: 12
                  copies: 2
                - card: y
                  points: 4
                  copies: 4
                - card: z
                  points: 14
                  copies: 2
                - card: cl
                  points: 10
                  copies: 2
                - card: er
                  points: 7
                  copies: 2
                - card: in
                  points: 7
                  copies: 2
                - card: qu
                  points: 9
                  copies: 2
                - card: th
                  points: 9
                  copies: 2
          headers:
            ETag:
              description: For `If-None-Match`.
              schema:
                type: string
            Cache-Control:
              description: '`private` if the request had a key.'
              schema:
                type: string
            X-Request-ID:
              description: Identifies this request in the log.
              schema:
                type: string
        '304':
          description: '`If-None-Match` has the response''s `ETag`.'
        '401':
          $ref: '#/components/responses/Problem401'
        '405':
          $ref: '#/components/responses/Problem405'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/quiddler/words/{word}:
    get:
      tags: [quiddler]
      operationId: valueWord
      summary: Find a word's value in Quiddler
      description: Returns the points of the word's best spelling in cards, those cards, and whether the
        lexicon accepts the word. It assumes that any cards are available. For many words use `valueWords`;
        to judge words against the cards that a player holds, use `scoreHand`. Under open play it needs
        no key.
      x-open-play: true
      x-core: true
      parameters:
      - name: lexicon
        in: query
        required: false
        description: The word list, which also decides the language and so the letters and the bag. The
          default is `en-2026`, unless the operator has chosen another.
        schema:
          type: string
          maxLength: 200
      - name: family_safe
        in: query
        required: false
        description: Reject offensive words, and mask them wherever they are shown. The default is true,
          unless the operator has turned it off.
        schema:
          type: boolean
      - name: supply
        in: query
        required: false
        description: Whether a spelling may use any number of each card, or only one deck's.
        schema:
          default: unlimited
          type: string
          enum: [unlimited, deck]
      - name: max_cards
        in: query
        required: false
        description: The most cards in a spelling.
        schema:
          default: 10
          type: integer
          minimum: 2
          maximum: 30
      - name: prefer
        in: query
        required: false
        description: How to choose among a word's spellings as cards.
        schema:
          default: points
          type: string
          enum: [points, fewest_cards]
      - name: allow
        in: query
        required: false
        description: Words to accept in this call; wins over `family_safe`.
        style: form
        explode: false
        schema:
          type: array
          maxItems: 10000
          items:
            type: string
            maxLength: 64
      - name: deny
        in: query
        required: false
        description: Words to refuse; wins over `allow`.
        style: form
        explode: false
        schema:
          type: array
          maxItems: 10000
          items:
            type: string
            maxLength: 64
      - name: word
        in: path
        required: true
        description: Any case. Accents are dropped, except from the language's own letters.
        example: quizzingly
        schema:
          type: string
          maxLength: 64
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WordValue'
              example:
                lexicon: en-2026
                word: quizzingly
                valid: false
                everyday: false
                value: 69
                cards: [q, u, i, z, z, in, g, l, y]
                card_count: 9
                fits_deck: true
          headers:
            ETag:
              description: For `If-None-Match`.
              schema:
                type: string
            Cache-Control:
              description: '`private` if the request had a key.'
              schema:
                type: string
            X-Request-ID:
              description: Identifies this request in the log.
              schema:
                type: string
        '304':
          description: '`If-None-Match` has the response''s `ETag`.'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '405':
          $ref: '#/components/responses/Problem405'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/quiddler/words:
    get:
      tags: [quiddler]
      operationId: rankWords
      summary: List the highest-scoring Quiddler words
      description: 'Returns a page of words with their values and cards, highest first and then alphabetically:
        from the whole lexicon, or only those that `cards` can spell. Each word is considered alone. For
        the best combination of words in a hand, use `solveHand`.'
      parameters:
      - name: limit
        in: query
        required: false
        example: 2
        schema:
          default: 100
          type: integer
          minimum: 1
          maximum: 1000
      - name: offset
        in: query
        required: false
        schema:
          default: 0
          type: integer
          minimum: 0
          maximum: 1000000000000000
      - name: lexicon
        in: query
        required: false
        description: The word list, which also decides the language and so the letters and the bag. The
          default is `en-2026`, unless the operator has chosen another.
        schema:
          type: string
          maxLength: 200
      - name: family_safe
        in: query
        required: false
        description: Reject offensive words, and mask them wherever they are shown. The default is true,
          unless the operator has turned it off.
        schema:
          type: boolean
      - name: supply
        in: query
        required: false
        description: Whether a spelling may use any number of each card, or only one deck's.
        schema:
          default: unlimited
          type: string
          enum: [unlimited, deck]
      - name: max_cards
        in: query
        required: false
        description: The most cards in a spelling.
        schema:
          default: 10
          type: integer
          minimum: 2
          maximum: 30
      - name: prefer
        in: query
        required: false
        description: How to choose among a word's spellings as cards.
        schema:
          default: points
          type: string
          enum: [points, fewest_cards]
      - name: allow
        in: query
        required: false
        description: Words to accept in this call; wins over `family_safe`.
        style: form
        explode: false
        schema:
          type: array
          maxItems: 10000
          items:
            type: string
            maxLength: 64
      - name: deny
        in: query
        required: false
        description: Words to refuse; wins over `allow`.
        style: form
        explode: false
        schema:
          type: array
          maxItems: 10000
          items:
            type: string
            maxLength: 64
      - name: length
        in: query
        required: false
        description: 'The number of tiles in a word: `3`, `3-5`, `3-` or `-5`.'
        example: '4'
        schema:
          type: string
          pattern: ^([0-9]{0,4})(-?)([0-9]{0,4})$
      - name: everyday
        in: query
        required: false
        description: Only everyday words.
        example: true
        schema:
          default: false
          type: boolean
      - name: cards
        in: query
        required: false
        description: The cards to make words from. By default, the whole lexicon is ranked.
        style: form
        explode: false
        schema:
          type: array
          minItems: 2
          maxItems: 16
          items:
            description: A letter, or `cl`, `er`, `in`, `qu` or `th`, in any case.
            type: string
            maxLength: 200
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RankedWords'
              example:
                lexicon: en-2026
                total_count: 2279
                results:
                - word: jazz
                  valid: true
                  everyday: true
                  value: 43
                  cards: [j, a, z, z]
                  card_count: 4
                  fits_deck: true
                - word: buzz
                  valid: true
                  everyday: true
                  value: 40
                  cards: [b, u, z, z]
                  card_count: 4
                  fits_deck: true
          headers:
            ETag:
              description: For `If-None-Match`.
              schema:
                type: string
            Cache-Control:
              description: '`private` if the request had a key.'
              schema:
                type: string
            Cache-Status:
              description: '`wordlane; hit` or `wordlane; fwd=miss` (RFC 9211). Not for guests.'
              schema:
                type: string
            X-Request-ID:
              description: Identifies this request in the log.
              schema:
                type: string
        '304':
          description: '`If-None-Match` has the response''s `ETag`.'
        '401':
          $ref: '#/components/responses/Problem401'
        '405':
          $ref: '#/components/responses/Problem405'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
    post:
      tags: [quiddler]
      operationId: valueWords
      summary: Find the Quiddler values of many words
      description: Does what `valueWord` does for up to 10,000 words in one call, and returns each word's
        value, cards and validity in the order sent. To discover high-scoring words, use `rankWords`.
        Under open play it needs no key.
      x-open-play: true
      requestBody:
        required: true
        description: At most 1 MiB.
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ValuesRequest'
            example:
              words: [jazz, zizz]
              supply: deck
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WordValues'
              example:
                lexicon: en-2026
                results:
                - word: jazz
                  valid: true
                  everyday: true
                  value: 43
                  cards: [j, a, z, z]
                  card_count: 4
                  fits_deck: true
                - word: zizz
                  valid: true
                  everyday: false
                  value: 0
                  cards: []
                  card_count: 0
                  fits_deck: false
          headers:
            X-Request-ID:
              description: Identifies this request in the log.
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '405':
          $ref: '#/components/responses/Problem405'
        '408':
          $ref: '#/components/responses/Problem408'
        '413':
          $ref: '#/components/responses/Problem413'
        '414':
          $ref: '#/components/responses/Problem414'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/quiddler/stats:
    get:
      tags: [quiddler]
      operationId: getStats
      summary: Get Quiddler statistics for a lexicon
      description: Returns the distribution of word values for each word length, the top words, and the
        best possible hand of each size. With `supply=deck`, each best hand fits one deck. It describes
        the whole lexicon; to list words, use `rankWords`. The first call takes about a second. Under
        open play it needs no key.
      x-open-play: true
      parameters:
      - name: lexicon
        in: query
        required: false
        description: The word list, which also decides the language and so the letters and the bag. The
          default is `en-2026`, unless the operator has chosen another.
        example: web2
        schema:
          type: string
          maxLength: 200
      - name: family_safe
        in: query
        required: false
        description: Reject offensive words, and mask them wherever they are shown. The default is true,
          unless the operator has turned it off.
        schema:
          type: boolean
      - name: supply
        in: query
        required: false
        description: Whether a spelling may use any number of each card, or only one deck's.
        schema:
          default: unlimited
          type: string
          enum: [unlimited, deck]
      - name: max_cards
        in: query
        required: false
        description: The most cards in a spelling or hand.
        schema:
          default: 10
          type: integer
          minimum: 3
          maximum: 10
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Stats'
              example:
                lexicon: web2
                by_length:
                - length: 2
                  word_count: 121
                  playable: 121
                  min: 4
                  q1: 6.0
                  median: 7.0
                  q3: 9.0
                  max: 16
                  top_words:
                  - word: za
                    valid: true
                    everyday: false
                    value: 16
                    cards: [z, a]
                    card_count: 2
                    fits_deck: true
                  - word: zo
                    valid: true
                    everyday: false
                    value: 16
                    cards: [z, o]
                    card_count: 2
                    fits_deck: true
                - length: 3
                  word_count: 1122
                  playable: 1122
                  min: 6
                  q1: 10.25
                  median: 13.0
                  q3: 15.0
                  max: 28
                  top_words:
                  - word: zax
                    valid: true
                    everyday: false
                    value: 28
                    cards: [z, a, x]
                    card_count: 3
                    fits_deck: true
                - length: 4
                  word_count: 4304
                  playable: 4304
                  min: 9
                  q1: 14.0
                  median: 17.0
                  q3: 20.0
                  max: 44
                  top_words:
                  - word: zizz
                    valid: true
                    everyday: false
                    value: 44
                    cards: [z, i, z, z]
                    card_count: 4
                    fits_deck: false
                - length: 5
                  word_count: 8440
                  playable: 8440
                  min: 11
                  q1: 18.0
                  median: 21.0
                  q3: 24.0
                  max: 47
                  top_words:
                  - word: jazzy
                    valid: true
                    everyday: true
                    value: 47
                    cards: [j, a, z, z, y]
                    card_count: 5
                    fits_deck: true
                - length: 6
                  word_count: 14991
                  playable: 14991
                  min: 14
                  q1: 22.0
                  median: 25.0
                  q3: 28.0
                  max: 55
                  top_words:
                  - word: zaqqum
                    valid: true
                    everyday: false
                    value: 55
                    cards: [z, a, q, q, u, m]
                    card_count: 6
                    fits_deck: true
                - length: 7
                  word_count: 20471
                  playable: 20471
                  min: 16
                  q1: 25.0
                  median: 28.0
                  q3: 32.0
                  max: 58
                  top_words:
                  - word: buzzwig
                    valid: true
                    everyday: false
                    value: 58
                    cards: [b, u, z, z, w, i, g]
                    card_count: 7
                    fits_deck: true
                - length: 8
                  word_count: 26364
                  playable: 26364
                  min: 19
                  q1: 29.0
                  median: 32.0
                  q3: 36.0
                  max: 61
                  top_words:
                  - word: quizzify
                    valid: true
                    everyday: false
                    value: 61
                    cards: [q, u, i, z, z, i, f, y]
                    card_count: 8
                    fits_deck: true
                  - word: quizzish
                    valid: true
                    everyday: false
                    value: 61
                    cards: [q, u, i, z, z, i, s, h]
                    card_count: 8
                    fits_deck: true
                - length: 9
                  word_count: 28755
                  playable: 28755
                  min: 21
                  q1: 33.0
                  median: 36.0
                  q3: 40.0
                  max: 65
                  top_words:
                  - word: unquizzed
                    valid: true
                    everyday: false
                    value: 65
                    cards: [u, n, q, u, i, z, z, e, d]
                    card_count: 9
                    fits_deck: true
                - length: 10
                  word_count: 27829
                  playable: 27829
                  min: 25
                  q1: 36.0
                  median: 40.0
                  q3: 43.0
                  max: 69
                  top_words:
                  - word: quizzingly
                    valid: true
                    everyday: false
                    value: 69
                    cards: [q, u, i, z, z, in, g, l, y]
                    card_count: 9
                    fits_deck: true
                - length: 11
                  word_count: 23711
                  playable: 9609
                  min: 0
                  q1: 0.0
                  median: 0.0
                  q3: 42.0
                  max: 69
                  top_words:
                  - word: buzzerphone
                    valid: true
                    everyday: false
                    value: 69
                    cards: [b, u, z, z, er, p, h, o, n, e]
                    card_count: 10
                    fits_deck: true
                  - word: crackerjack
                    valid: true
                    everyday: true
                    value: 69
                    cards: [c, r, a, c, k, er, j, a, c, k]
                    card_count: 10
                    fits_deck: false
                  - word: quirquincho
                    valid: true
                    everyday: false
                    value: 69
                    cards: [q, u, i, r, q, u, in, c, h, o]
                    card_count: 10
                    fits_deck: true
                - length: 12
                  word_count: 18781
                  playable: 1689
                  min: 0
                  q1: 0.0
                  median: 0.0
                  q3: 0.0
                  max: 67
                  top_words:
                  - word: wickerworker
                    valid: true
                    everyday: false
                    value: 67
                    cards: [w, i, c, k, er, w, o, r, k, er]
                    card_count: 10
                    fits_deck: true
                - length: 13
                  word_count: 13847
                  playable: 197
                  min: 0
                  q1: 0.0
                  median: 0.0
                  q3: 0.0
                  max: 68
                  top_words:
                  - word: quinqueverbal
                    valid: true
                    everyday: false
                    value: 68
                    cards: [qu, in, q, u, e, v, er, b, a, l]
                    card_count: 10
                    fits_deck: true
                - length: 14
                  word_count: 9129
                  playable: 18
                  min: 0
                  q1: 0.0
                  median: 0.0
                  q3: 0.0
                  max: 60
                  top_words:
                  - word: fingerprinting
                    valid: true
                    everyday: true
                    value: 60
                    cards: [f, in, g, er, p, r, in, t, in, g]
                    card_count: 10
                    fits_deck: false
                  - word: quinqueverbial
                    valid: true
                    everyday: false
                    value: 60
                    cards: [qu, in, qu, e, v, er, b, i, a, l]
                    card_count: 10
                    fits_deck: true
                - length: 15
                  word_count: 5577
                  playable: 0
                  min: 0
                  q1: 0.0
                  median: 0.0
                  q3: 0.0
                  max: 0
                  top_words: []
                - length: 16
                  word_count: 3221
                  playable: 0
                  min: 0
                  q1: 0.0
                  median: 0.0
                  q3: 0.0
                  max: 0
                  top_words: []
                - length: 17
                  word_count: 1738
                  playable: 0
                  min: 0
                  q1: 0.0
                  median: 0.0
                  q3: 0.0
                  max: 0
                  top_words: []
                - length: 18
                  word_count: 815
                  playable: 0
                  min: 0
                  q1: 0.0
                  median: 0.0
                  q3: 0.0
                  max: 0
                  top_words: []
                - length: 19
                  word_count: 417
                  playable: 0
                  min: 0
                  q1: 0.0
                  median: 0.0
                  q3: 0.0
                  max: 0
                  top_words: []
                - length: 20
                  word_count: 194
                  playable: 0
                  min: 0
                  q1: 0.0
                  median: 0.0
                  q3: 0.0
                  max: 0
                  top_words: []
                - length: 21
                  word_count: 81
                  playable: 0
                  min: 0
                  q1: 0.0
                  median: 0.0
                  q3: 0.0
                  max: 0
                  top_words: []
                - length: 22
                  word_count: 40
                  playable: 0
                  min: 0
                  q1: 0.0
                  median: 0.0
                  q3: 0.0
                  max: 0
                  top_words: []
                - length: 23
                  word_count: 16
                  playable: 0
                  min: 0
                  q1: 0.0
                  median: 0.0
                  q3: 0.0
                  max: 0
                  top_words: []
                - length: 24
                  word_count: 5
                  playable: 0
                  min: 0
                  q1: 0.0
                  median: 0.0
                  q3: 0.0
                  max: 0
                  top_words: []
                top_words:
                - word: buzzerphone
                  valid: true
                  everyday: false
                  value: 69
                  cards: [b, u, z, z, er, p, h, o, n, e]
                  card_count: 10
                  fits_deck: true
                - word: crackerjack
                  valid: true
                  everyday: true
                  value: 69
                  cards: [c, r, a, c, k, er, j, a, c, k]
                  card_count: 10
                  fits_deck: false
                - word: quirquincho
                  valid: true
                  everyday: false
                  value: 69
                  cards: [q, u, i, r, q, u, in, c, h, o]
                  card_count: 10
                  fits_deck: true
                - word: quizzingly
                  valid: true
                  everyday: false
                  value: 69
                  cards: [q, u, i, z, z, in, g, l, y]
                  card_count: 9
                  fits_deck: true
                best_hands:
                - card_count: 3
                  value: 32
                  laid:
                  - word: jinx
                    cards: [j, in, x]
                    points: 32
                - card_count: 4
                  value: 44
                  laid:
                  - word: zizz
                    cards: [z, i, z, z]
                    points: 44
                - card_count: 5
                  value: 53
                  laid:
                  - word: jinx
                    cards: [j, in, x]
                    points: 32
                  - word: zer
                    cards: [z, er]
                    points: 21
                - card_count: 6
                  value: 65
                  laid:
                  - word: zizz
                    cards: [z, i, z, z]
                    points: 44
                  - word: zer
                    cards: [z, er]
                    points: 21
                - card_count: 7
                  value: 76
                  laid:
                  - word: jinx
                    cards: [j, in, x]
                    points: 32
                  - word: zizz
                    cards: [z, i, z, z]
                    points: 44
                - card_count: 8
                  value: 88
                  laid:
                  - word: zizz
                    cards: [z, i, z, z]
                    points: 44
                  - word: zizz
                    cards: [z, i, z, z]
                    points: 44
                - card_count: 9
                  value: 97
                  laid:
                  - word: jinx
                    cards: [j, in, x]
                    points: 32
                  - word: zizz
                    cards: [z, i, z, z]
                    points: 44
                  - word: zer
                    cards: [z, er]
                    points: 21
                - card_count: 10
                  value: 109
                  laid:
                  - word: zizz
                    cards: [z, i, z, z]
                    points: 44
                  - word: zizz
                    cards: [z, i, z, z]
                    points: 44
                  - word: zer
                    cards: [z, er]
                    points: 21
          headers:
            ETag:
              description: For `If-None-Match`.
              schema:
                type: string
            Cache-Control:
              description: '`private` if the request had a key.'
              schema:
                type: string
            Cache-Status:
              description: '`wordlane; hit` or `wordlane; fwd=miss` (RFC 9211). Not for guests.'
              schema:
                type: string
            X-Request-ID:
              description: Identifies this request in the log.
              schema:
                type: string
        '304':
          description: '`If-None-Match` has the response''s `ETag`.'
        '401':
          $ref: '#/components/responses/Problem401'
        '405':
          $ref: '#/components/responses/Problem405'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/quiddler/hands/score:
    post:
      tags: [quiddler]
      operationId: scoreHand
      summary: Score the words that a player made from a Quiddler hand
      description: Judges each word against the lexicon and the cards, and returns the words laid, the
        cards left, the score, and any rejected words with their reasons. The accepted words get the joint
        spelling with the most points. To find the best words, use `solveHand`. Under open play it needs
        no key.
      x-open-play: true
      x-core: true
      requestBody:
        required: true
        description: At most 1 MiB.
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/HandRequest'
            example:
              cards: [t, h, th, i, n, in, e]
              words: [thin, the]
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ScoredHand'
              example:
                lexicon: en-2026
                laid:
                - word: thin
                  cards: [th, i, n]
                  points: 16
                - word: the
                  cards: [t, h, e]
                  points: 12
                discard: null
                unused: [in]
                points: 28
                penalty: 7
                net: 21
                score: 21
                goes_out: false
                fits_deck: true
                rejected: []
          headers:
            X-Request-ID:
              description: Identifies this request in the log.
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '405':
          $ref: '#/components/responses/Problem405'
        '408':
          $ref: '#/components/responses/Problem408'
        '413':
          $ref: '#/components/responses/Problem413'
        '414':
          $ref: '#/components/responses/Problem414'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/quiddler/hands/solve:
    post:
      tags: [quiddler]
      operationId: solveHand
      summary: Find the best play of a Quiddler hand
      description: Returns the words to lay (longest first), the discard if `must_discard` is set, the
        cards left and the score. `goal` can put going out or a bonus ahead of points. To score words
        that a player chose, use `scoreHand`; to decide which pile to draw from, use `adviseTurn`.
      x-core: true
      requestBody:
        required: true
        description: At most 1 MiB.
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SolveHandRequest'
            example:
              cards: [qu, i, z, th, e, v]
              must_discard: true
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SolvedHand'
              example:
                lexicon: en-2026
                laid:
                - word: quiz
                  cards: [qu, i, z]
                  points: 25
                - word: the
                  cards: [th, e]
                  points: 11
                discard: v
                unused: []
                points: 36
                penalty: 0
                net: 36
                score: 36
                goes_out: true
                fits_deck: true
          headers:
            Cache-Status:
              description: '`wordlane; hit` or `wordlane; fwd=miss` (RFC 9211). Not for guests.'
              schema:
                type: string
            X-Request-ID:
              description: Identifies this request in the log.
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '405':
          $ref: '#/components/responses/Problem405'
        '408':
          $ref: '#/components/responses/Problem408'
        '413':
          $ref: '#/components/responses/Problem413'
        '414':
          $ref: '#/components/responses/Problem414'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/quiddler/turns/advise:
    post:
      tags: [quiddler]
      operationId: adviseTurn
      summary: Advise a Quiddler player whether to take the top discard or draw
      description: Looks one turn ahead over every unseen card, and returns the advice, the best play
        after taking, and the chance of going out and expected score after drawing. The choice that is
        likelier to go out wins, then the higher expected score; on a final turn only the score counts;
        a tie is `take`. It ignores the bonuses. For a computer opponent's decisions, use `playTurn`.
      x-core: true
      requestBody:
        required: true
        description: At most 1 MiB.
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TurnRequest'
            example:
              cards: [v, w, o, z]
              top_discard: j
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Advice'
              example:
                lexicon: en-2026
                advice: draw
                take:
                  laid:
                  - word: jow
                    cards: [j, o, w]
                    points: 25
                  discard: z
                  unused: [v]
                  points: 25
                  penalty: 11
                  net: 14
                  score: 14
                  goes_out: false
                  fits_deck: true
                draw:
                  go_out_probability: 0.3805309734513274
                  expected_score: 21.646017699115045
                  outs:
                  - card: a
                    copies: 10
                  - card: e
                    copies: 12
                  - card: o
                    copies: 7
                  - card: r
                    copies: 6
                  - card: s
                    copies: 4
                  - card: er
                    copies: 2
                  - card: in
                    copies: 2
          headers:
            Cache-Status:
              description: '`wordlane; hit` or `wordlane; fwd=miss` (RFC 9211). Not for guests.'
              schema:
                type: string
            X-Request-ID:
              description: Identifies this request in the log.
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '405':
          $ref: '#/components/responses/Problem405'
        '408':
          $ref: '#/components/responses/Problem408'
        '413':
          $ref: '#/components/responses/Problem413'
        '414':
          $ref: '#/components/responses/Problem414'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/quiddler/turns/play:
    post:
      tags: [quiddler]
      operationId: playTurn
      summary: Ask a computer opponent for its Quiddler move
      description: 'For a site that deals and referees by itself. Call it twice in a turn: with `top_discard`,
        it returns the pile to draw from; then, with the card drawn added to `cards`, it returns the discard
        and any words. To have the service deal and referee too, use `replayRound`.'
      requestBody:
        required: true
        description: At most 1 MiB.
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PlayTurnRequest'
            example:
              cards: [qu, i, z, th, e, v]
              rivals: [[thing]]
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PlayedTurn'
              example:
                lexicon: en-2026
                draw: null
                play:
                  laid:
                  - word: quiz
                    cards: [qu, i, z]
                    points: 25
                  - word: the
                    cards: [th, e]
                    points: 11
                  discard: v
                  unused: []
                  points: 36
                  penalty: 0
                  net: 36
                  score: 36
                  goes_out: true
                  fits_deck: true
          headers:
            X-Request-ID:
              description: Identifies this request in the log.
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '405':
          $ref: '#/components/responses/Problem405'
        '408':
          $ref: '#/components/responses/Problem408'
        '413':
          $ref: '#/components/responses/Problem413'
        '414':
          $ref: '#/components/responses/Problem414'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/quiddler/rounds/replay:
    post:
      tags: [quiddler]
      operationId: replayRound
      summary: Referee a round of Quiddler, and play the computers' seats
      description: Deals from `seed`, replays all the moves so far, and returns whose turn it is, the
        hands that `viewer` may see, and the first illegal move if there is one. Keep the `moves` that
        it returns and send them again with the next move. The seed reveals the whole deck, so a site
        keeps it on its own server. To score the finished round, use `scoreQuiddlerGame` or `scoreTable`.
      requestBody:
        required: true
        description: At most 1 MiB.
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ReplayRequest'
            example:
              seed: 2026-W52
              players: 2
              size: 3
              moves:
              - draw: stock
                discard: g
              viewer: 0
              computers:
              - seat: 1
                level: easy
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Replay'
              example:
                lexicon: en-2026
                moves:
                - draw: stock
                  discard: g
                - draw: discard
                  discard: f
                  words: [gas]
                turn: 0
                final_turn: true
                complete: false
                top_discard: f
                stock_count: 110
                hands:
                - cards: [i, e, m]
                  words: null
                - cards: [a, s, g]
                  words: [gas]
                  laid: [g-a-s]
                  left: []
                illegal: null
                history:
                - seat: 0
                  took: null
                  discard: g
                - seat: 1
                  took: g
                  discard: f
          headers:
            X-Request-ID:
              description: Identifies this request in the log.
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '405':
          $ref: '#/components/responses/Problem405'
        '408':
          $ref: '#/components/responses/Problem408'
        '413':
          $ref: '#/components/responses/Problem413'
        '414':
          $ref: '#/components/responses/Problem414'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/quiddler/games/score:
    post:
      tags: [quiddler]
      operationId: scoreQuiddlerGame
      summary: Score a Quiddler game from the players' cards and words
      description: Takes up to eight rounds, looks up every word, and returns each hand's score, the bonuses,
        the running totals and the standings. Use it when you know the cards that each player held. For
        a game with real cards, challenges or house rules, use `scoreTable`. Under open play it needs
        no key.
      x-open-play: true
      requestBody:
        required: true
        description: At most 1 MiB.
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/QuiddlerGameRequest'
            example:
              players: [North, South]
              rounds:
              - hands:
                - cards: [qu, i, z]
                  words: [quiz]
                - cards: [o, x, a]
                  words: [ox]
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/QuiddlerGame'
              example:
                lexicon: en-2026
                rounds:
                - hands:
                  - laid:
                    - word: quiz
                      cards: [qu, i, z]
                      points: 25
                    discard: null
                    unused: []
                    points: 25
                    penalty: 0
                    net: 25
                    score: 25
                    goes_out: true
                    fits_deck: true
                    rejected: []
                    player: North
                    bonuses_won: [longest_word]
                    total: 35
                    running_total: 35
                  - laid:
                    - word: ox
                      cards: [o, x]
                      points: 14
                    discard: null
                    unused: [a]
                    points: 14
                    penalty: 2
                    net: 12
                    score: 12
                    goes_out: false
                    fits_deck: true
                    rejected: []
                    player: South
                    bonuses_won: []
                    total: 12
                    running_total: 12
                  fits_deck: true
                standings:
                - player: North
                  total: 35
                  rank: 1
                - player: South
                  total: 12
                  rank: 2
                complete: false
                bonuses: [longest_word]
          headers:
            X-Request-ID:
              description: Identifies this request in the log.
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '405':
          $ref: '#/components/responses/Problem405'
        '408':
          $ref: '#/components/responses/Problem408'
        '413':
          $ref: '#/components/responses/Problem413'
        '414':
          $ref: '#/components/responses/Problem414'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/quiddler/tables/score:
    post:
      tags: [quiddler]
      operationId: scoreTable
      summary: Keep the score of a Quiddler game played with real cards
      description: Takes the words that each player laid and the cards they had left, for every round
        so far. Nothing is rearranged, and a word counts unless it is challenged. Returns each hand's
        score, with its words in `laid` or `rejected`, the standings, and the next round's size and first
        player. For a game in which every word is looked up against a known hand, use `scoreQuiddlerGame`.
        Under open play it needs no key.
      x-open-play: true
      requestBody:
        required: true
        description: At most 1 MiB.
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TableRequest'
            example:
              players: [North, South]
              rounds:
              - hands:
                - laid: [qu-i-z]
                - laid: [xo]
                  left: [a]
                challenges:
                - player: South
                  word: xo
                  by: North
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TableGame'
              example:
                lexicon: en-2026
                rounds:
                - hands:
                  - laid:
                    - word: quiz
                      cards: [qu, i, z]
                      points: 25
                    discard: null
                    unused: []
                    points: 25
                    penalty: 0
                    net: 25
                    score: 25
                    goes_out: true
                    fits_deck: true
                    rejected: []
                    player: North
                    bonuses_won: [longest_word]
                    total: 35
                    running_total: 35
                    challenge_penalty: 0
                  - laid: []
                    discard: null
                    unused: [a, o, x]
                    points: 0
                    penalty: 16
                    net: -16
                    score: 0
                    goes_out: false
                    fits_deck: true
                    rejected:
                    - index: 0
                      word: xo
                      reason: not_in_lexicon
                      cards: [x, o]
                    player: South
                    bonuses_won: []
                    total: 0
                    running_total: 0
                    challenge_penalty: 0
                  fits_deck: true
                standings:
                - player: North
                  total: 35
                  rank: 1
                - player: South
                  total: 0
                  rank: 2
                complete: false
                bonuses: [longest_word]
                next:
                  size: 4
                  lead: South
          headers:
            X-Request-ID:
              description: Identifies this request in the log.
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '405':
          $ref: '#/components/responses/Problem405'
        '408':
          $ref: '#/components/responses/Problem408'
        '413':
          $ref: '#/components/responses/Problem413'
        '414':
          $ref: '#/components/responses/Problem414'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/quiddler/deals/{seed}:
    get:
      tags: [quiddler]
      operationId: dealHands
      summary: Deal Quiddler hands from a seed
      description: Returns each hand with its best possible score, the top discard and the whole stock,
        so do not show the answer to players. A seed always gives the same order of cards. To run a round
        with hidden hands, use `replayRound`.
      parameters:
      - name: lexicon
        in: query
        required: false
        description: The word list, which also decides the language and so the letters and the bag. The
          default is `en-2026`, unless the operator has chosen another.
        schema:
          type: string
          maxLength: 200
      - name: family_safe
        in: query
        required: false
        description: Reject offensive words, and mask them wherever they are shown. The default is true,
          unless the operator has turned it off.
        schema:
          type: boolean
      - name: allow
        in: query
        required: false
        description: Words to accept in this call; wins over `family_safe`.
        style: form
        explode: false
        schema:
          type: array
          maxItems: 10000
          items:
            type: string
            maxLength: 64
      - name: deny
        in: query
        required: false
        description: Words to refuse; wins over `allow`.
        style: form
        explode: false
        schema:
          type: array
          maxItems: 10000
          items:
            type: string
            maxLength: 64
      - name: seed
        in: path
        required: true
        description: Any name for a deal. It is case-sensitive.
        example: 2026-W52
        schema:
          type: string
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]{1,64}$
      - name: players
        in: query
        required: false
        schema:
          default: 1
          type: integer
          minimum: 1
          maximum: 8
      - name: size
        in: query
        required: false
        description: Cards in a dealt hand.
        schema:
          default: 10
          type: integer
          minimum: 3
          maximum: 10
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/QuiddlerDeal'
              example:
                lexicon: en-2026
                seed: 2026-W52
                hands:
                - cards: [i, e, g, f, a, s, c, m, o, o]
                  best_total: 38
                top_discard: t
                stock: [u, d, q, e, i, b, v, p, e, e, i, a, s, e, i, a, l, a, e, r, qu, f, e, a, c, j,
                  a, o, u, t, n, qu, e, k, a, u, e, o, m, n, r, y, p, i, w, a, o, er, th, th, r, b, cl,
                  u, u, cl, j, in, n, n, l, w, t, o, d, t, o, y, y, u, g, s, d, in, v, g, e, q, l, z,
                  t, r, i, n, d, h, y, s, t, r, a, x, r, x, n, z, o, g, i, e, l, er, k, e, i, a, h]
          headers:
            ETag:
              description: For `If-None-Match`.
              schema:
                type: string
            Cache-Control:
              description: '`private` if the request had a key.'
              schema:
                type: string
            Cache-Status:
              description: '`wordlane; hit` or `wordlane; fwd=miss` (RFC 9211). Not for guests.'
              schema:
                type: string
            X-Request-ID:
              description: Identifies this request in the log.
              schema:
                type: string
        '304':
          description: '`If-None-Match` has the response''s `ETag`.'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '405':
          $ref: '#/components/responses/Problem405'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/quiddler/solitaire/replay:
    post:
      tags: [quiddler]
      operationId: replaySolitaire
      summary: Referee a game of Quiddler solitaire
      description: 'Plays the moves on eight piles, given as `piles` or dealt from `seed`, and returns
        what the player can then see: each pile''s top card and size, the words laid, and the first illegal
        move if there is one. It never reveals a face-down card. Call it with no moves to start a game,
        with all the moves so far after each one, and with `final` for the score. For the best possible
        game, use `solveSolitaire`. Under open play it needs no key.'
      x-open-play: true
      requestBody:
        required: true
        description: At most 1 MiB.
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SolitaireReplayRequest'
            example:
              seed: 2026-W52
              moves:
              - piles: [7, 4, 2, 0, 6]
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SolitaireReplay'
              example:
                lexicon: en-2026
                tops: [o, e, t, f, d, s, e, i]
                counts: [1, 2, 1, 2, 1, 2, 1, 1]
                laid:
                - word: magic
                  cards: [m, a, g, i, c]
                  points: 23
                  bonus: 2
                points: 23
                cleared: false
                score: null
                illegal: null
          headers:
            X-Request-ID:
              description: Identifies this request in the log.
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '405':
          $ref: '#/components/responses/Problem405'
        '408':
          $ref: '#/components/responses/Problem408'
        '413':
          $ref: '#/components/responses/Problem413'
        '414':
          $ref: '#/components/responses/Problem414'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/quiddler/solitaire/solve:
    post:
      tags: [quiddler]
      operationId: solveSolitaire
      summary: Find the best game of Quiddler solitaire
      description: Takes eight piles of up to two cards, as `piles` or dealt from `seed`, and returns
        the highest possible score, the moves that reach it, their words and the cards left. The answer
        reveals the face-down cards. To check a player's own moves, use `replaySolitaire`.
      requestBody:
        required: true
        description: At most 1 MiB.
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SolitaireRequest'
            example:
              seed: 2026-W52
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SolvedSolitaire'
              example:
                lexicon: en-2026
                score: 91
                moves:
                - piles: [4, 6, 1]
                - piles: [3, 0, 4, 2, 6]
                - pile: 5
                  to: 4
                - pile: 7
                  to: 6
                - piles: [6, 0, 4, 5, 3, 7, 2, 1]
                laid:
                - word: ace
                  cards: [a, c, e]
                  points: 12
                  bonus: 0
                - word: fidge
                  cards: [f, i, d, g, e]
                  points: 21
                  bonus: 2
                - word: mosquito
                  cards: [m, o, s, q, u, i, t, o]
                  points: 36
                  bonus: 20
                unused: []
          headers:
            Cache-Status:
              description: '`wordlane; hit` or `wordlane; fwd=miss` (RFC 9211). Not for guests.'
              schema:
                type: string
            X-Request-ID:
              description: Identifies this request in the log.
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '405':
          $ref: '#/components/responses/Problem405'
        '408':
          $ref: '#/components/responses/Problem408'
        '413':
          $ref: '#/components/responses/Problem413'
        '414':
          $ref: '#/components/responses/Problem414'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/bowling/entries/score:
    post:
      tags: [entries]
      operationId: scoreBowlingEntries
      summary: Score and rank up to 50,000 word bowling entries on one board
      description: Use this when each entry is already a list of words for each frame. For a spreadsheet,
        a thread or mail, use `importBowlingEntries`. The answer has a result for each entry, with its
        total, rank and rejected words, and any warnings about the competition.
      requestBody:
        required: true
        description: At most 16 MiB.
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BowlingEntriesRequest'
            example:
              seed: 2026-W52
              entries:
              - id: Entrant A
                frames: [[cognate, jog], [curried]]
                claimed: 24
              - id: Entrant B
                frames: [[tangoe]]
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BowlingLeaderboard'
              example:
                lexicon: en-2026
                min_length: 2
                best_total: 154
                count: 2
                failed: 0
                warnings: []
                rejected_words:
                - word: tangoe
                  count: 1
                allowable_words: [tangoe]
                results:
                - row: 1
                  id: Entrant A
                  status: scored
                  total: 24
                  rank: 1
                  claimed: 24
                  claim_correct: true
                  error: null
                  notes: []
                  rejected: []
                  marks: [7/, 7-, --, --, --, --, --, --, --, --]
                - row: 2
                  id: Entrant B
                  status: scored
                  total: 0
                  rank: 2
                  claimed: null
                  claim_correct: null
                  error: null
                  notes: []
                  rejected:
                  - index: 0
                    word: tangoe
                    reason: not_in_lexicon
                    frame: 1
                  marks: [--, --, --, --, --, --, --, --, --, --]
                racks: [jeggatcnoo, uxdreicyre, eiateiblaf, sfeadkaovu, nelayeonos, ri_aorbvwl, onm_tqetpw,
                  htdzhernur, inditusaso, pgiemleiai]
                standard_bag: true
            text/csv:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
          headers:
            X-Request-ID:
              description: Identifies this request in the log.
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '405':
          $ref: '#/components/responses/Problem405'
        '408':
          $ref: '#/components/responses/Problem408'
        '413':
          $ref: '#/components/responses/Problem413'
        '414':
          $ref: '#/components/responses/Problem414'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/quiddler/entries/score:
    post:
      tags: [entries]
      operationId: scoreQuiddlerEntries
      summary: Score and rank up to 50,000 Quiddler entries on one hand
      description: Use this when each entry is already a list of words. For a spreadsheet, a thread or
        mail, use `importQuiddlerEntries`. The answer has a result for each entry, with its total, rank
        and rejected words, and any warnings about the competition.
      requestBody:
        required: true
        description: At most 16 MiB.
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/QuiddlerEntriesRequest'
            example:
              cards: [qu, i, z, th, e]
              entries:
              - id: Entrant A
                words: [quiz, the]
                claimed: 36
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/QuiddlerLeaderboard'
              example:
                lexicon: en-2026
                best_total: 36
                count: 1
                failed: 0
                warnings: []
                rejected_words: []
                allowable_words: []
                results:
                - row: 1
                  id: Entrant A
                  status: scored
                  total: 36
                  rank: 1
                  claimed: 36
                  claim_correct: true
                  error: null
                  notes: []
                  rejected: []
                cards: [qu, i, z, th, e]
                fits_deck: true
            text/csv:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
          headers:
            X-Request-ID:
              description: Identifies this request in the log.
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '405':
          $ref: '#/components/responses/Problem405'
        '408':
          $ref: '#/components/responses/Problem408'
        '413':
          $ref: '#/components/responses/Problem413'
        '414':
          $ref: '#/components/responses/Problem414'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/bowling/entries/import:
    post:
      tags: [entries]
      operationId: importBowlingEntries
      summary: Score and rank the word bowling entries in a file
      description: 'Use this for entries as they arrived: a sheet (CSV, `.xlsx`, `.xls` or `.ods`), a
        thread (pasted text, or a chat''s export as text, CSV or JSON), saved mail (`.eml` or `.mbox`),
        or a zip of those. For entries that are already lists of words, use `scoreBowlingEntries`. The
        answer is the leaderboard, with the words that were read, what was set aside, and warnings to
        check. Send the file as the raw body, or as the multipart field `file`. That may repeat, for files
        that are one competition, the earliest first. The multipart field `corrections` may hold a JSON
        array of a setter''s changes.'
      parameters:
      - name: alias
        in: query
        required: false
        description: '`alias=name`: treat the two as one entrant, shown as `name`. Repeat it for each.'
        style: form
        explode: true
        schema:
          type: array
          maxItems: 10000
          items:
            type: string
            maxLength: 401
      - name: exclude
        in: query
        required: false
        description: Entrants to leave out of the results.
        style: form
        explode: true
        schema:
          type: array
          maxItems: 10000
          items:
            type: string
            maxLength: 200
      - name: closes
        in: query
        required: false
        description: An ISO 8601 date and time. Later messages are skipped as `late`. Without an offset,
          it is in the file's time zone.
        schema:
          type: string
          maxLength: 40
      - name: id_column
        in: query
        required: false
        description: The header of the column of entrants' names.
        schema:
          type: string
          maxLength: 2000
      - name: claimed_column
        in: query
        required: false
        description: The header of the column of claimed totals.
        schema:
          type: string
          maxLength: 2000
      - name: keep_columns
        in: query
        required: false
        description: A header whose cells are copied to each result's `kept`. Repeat it for each column.
        style: form
        explode: true
        schema:
          type: array
          maxItems: 20
          items:
            type: string
            maxLength: 2000
      - name: sheet
        in: query
        required: false
        description: A workbook's sheet. By default, the one that holds entries.
        schema:
          type: string
          maxLength: 200
      - name: format
        in: query
        required: false
        description: '`csv` and `markdown` are tables to publish. `entries` is the tidy sheet: a CSV of
          what was read, which can be corrected and imported, and is then read exactly.'
        schema:
          default: json
          type: string
          enum: [json, csv, markdown, entries]
      - name: encoding
        in: query
        required: false
        description: A text file's encoding, such as `windows-1250`. Unicode needs none. The default is
          any `charset` in the file's `Content-Type`.
        schema:
          type: string
          maxLength: 40
      - name: lexicon
        in: query
        required: false
        description: The word list, which also decides the language and so the letters and the bag. The
          default is `en-2026`, unless the operator has chosen another.
        schema:
          type: string
          maxLength: 200
      - name: family_safe
        in: query
        required: false
        description: Reject offensive words, and mask them wherever they are shown. The default is true,
          unless the operator has turned it off.
        schema:
          type: boolean
      - name: allow
        in: query
        required: false
        description: Words to accept in this call; wins over `family_safe`.
        style: form
        explode: false
        schema:
          type: array
          maxItems: 10000
          items:
            type: string
            maxLength: 64
      - name: deny
        in: query
        required: false
        description: Words to refuse; wins over `allow`.
        style: form
        explode: false
        schema:
          type: array
          maxItems: 10000
          items:
            type: string
            maxLength: 64
      - name: duplicates
        in: query
        required: false
        description: Which of an entrant's entries are ranked.
        schema:
          default: all
          type: string
          enum: [all, first, last, best]
      - name: detail
        in: query
        required: false
        description: Add each entry's whole game or hand. For up to 1,000 entries.
        schema:
          default: false
          type: boolean
      - name: detail_row
        in: query
        required: false
        description: Add that detail for this `row` only. It works with any number of entries.
        schema:
          type: integer
          minimum: 1
          maximum: 10000000
      - name: min_length
        in: query
        required: false
        description: The fewest tiles in a word. At 1, one-letter words such as `a` and `i` count.
        schema:
          default: 2
          type: integer
          minimum: 1
          maximum: 5
      - name: racks
        in: query
        required: false
        description: Give this or `seed`.
        style: form
        explode: false
        schema:
          type: array
          minItems: 10
          maxItems: 10
          items:
            description: 'Ten tiles in any case. A blank is `_`, `?`, `*` or `.`, two at most; in a URL
              write `_`. Spaces, line breaks, commas and hyphens are ignored. A tile of several letters
              goes in brackets: `[ch]`.'
            type: string
            maxLength: 1000
      - name: seed
        in: query
        required: false
        description: Any name for a deal. It is case-sensitive.
        example: 2026-W52
        schema:
          type: string
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]{1,64}$
      - name: order
        in: query
        required: false
        description: '`longest_first` rolls each frame''s longer word first, as a house rule.'
        schema:
          default: given
          type: string
          enum: [given, longest_first]
      - name: frame_columns
        in: query
        required: false
        description: 'The headers of the columns of words, in order: 10 (one for each frame), 20 (one
          for each word) or 1 (a whole game in each cell). Repeat it for each column.'
        style: form
        explode: true
        schema:
          type: array
          maxItems: 50
          items:
            type: string
            maxLength: 2000
      requestBody:
        required: true
        description: At most 16 MiB.
        content:
          multipart/form-data:
            schema:
              type: object
              required: [file]
              properties:
                file:
                  type: string
                  format: binary
                corrections:
                  type: array
                  description: The organiser's changes to the entries, applied after the files are read.
                  maxItems: 2000
                  items:
                    $ref: '#/components/schemas/BowlingCorrection'
            encoding:
              corrections:
                contentType: application/json
          text/csv:
            schema:
              type: string
              format: binary
            example: |
              Name,Frame 1,Frame 2,Frame 3,Frame 4,Frame 5,Frame 6,Frame 7,Frame 8,Frame 9,Frame 10
              Entrant A,cognate jog,curried
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BowlingImport'
              example:
                lexicon: en-2026
                min_length: 2
                best_total: 154
                count: 1
                failed: 0
                warnings: []
                rejected_words: []
                allowable_words: []
                results:
                - row: 2
                  id: Entrant A
                  status: scored
                  total: 24
                  rank: 1
                  claimed: null
                  claim_correct: null
                  error: null
                  notes: []
                  rejected: []
                  marks: [7/, 7-, --, --, --, --, --, --, --, --]
                  text: Entrant A | cognate jog | curried
                  read: [[cognate, jog], [curried], [], [], [], [], [], [], [], []]
                racks: [jeggatcnoo, uxdreicyre, eiateiblaf, sfeadkaovu, nelayeonos, ri_aorbvwl, onm_tqetpw,
                  htdzhernur, inditusaso, pgiemleiai]
                standard_bag: true
                columns:
                  id: Name
                  claimed: null
                  words: [Frame 1, Frame 2, Frame 3, Frame 4, Frame 5, Frame 6, Frame 7, Frame 8, Frame
                      9, Frame 10]
                sheet: null
                sheets: []
                headers: [Name, Frame 1, Frame 2, Frame 3, Frame 4, Frame 5, Frame 6, Frame 7, Frame 8,
                  Frame 9, Frame 10]
                skipped:
                - row: 1
                  id: null
                  reason: heading
                  text: Name Frame 1 Frame 2 Frame 3 Frame 4 Frame 5 Frame 6 Frame 7 Frame 8 Frame 9 Frame
                    10
            text/csv:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
          headers:
            X-Request-ID:
              description: Identifies this request in the log.
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '405':
          $ref: '#/components/responses/Problem405'
        '408':
          $ref: '#/components/responses/Problem408'
        '413':
          $ref: '#/components/responses/Problem413'
        '414':
          $ref: '#/components/responses/Problem414'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/quiddler/entries/import:
    post:
      tags: [entries]
      operationId: importQuiddlerEntries
      summary: Score and rank the Quiddler entries in a file
      description: 'Use this for entries as they arrived: a sheet (CSV, `.xlsx`, `.xls` or `.ods`), a
        thread (pasted text, or a chat''s export as text, CSV or JSON), saved mail (`.eml` or `.mbox`),
        or a zip of those. For entries that are already lists of words, use `scoreQuiddlerEntries`. The
        answer is the leaderboard, with the words that were read, what was set aside, and warnings to
        check. Send the file as the raw body, or as the multipart field `file`. That may repeat, for files
        that are one competition, the earliest first. The multipart field `corrections` may hold a JSON
        array of a setter''s changes.'
      parameters:
      - name: alias
        in: query
        required: false
        description: '`alias=name`: treat the two as one entrant, shown as `name`. Repeat it for each.'
        style: form
        explode: true
        schema:
          type: array
          maxItems: 10000
          items:
            type: string
            maxLength: 401
      - name: exclude
        in: query
        required: false
        description: Entrants to leave out of the results.
        style: form
        explode: true
        schema:
          type: array
          maxItems: 10000
          items:
            type: string
            maxLength: 200
      - name: closes
        in: query
        required: false
        description: An ISO 8601 date and time. Later messages are skipped as `late`. Without an offset,
          it is in the file's time zone.
        schema:
          type: string
          maxLength: 40
      - name: id_column
        in: query
        required: false
        description: The header of the column of entrants' names.
        schema:
          type: string
          maxLength: 2000
      - name: claimed_column
        in: query
        required: false
        description: The header of the column of claimed totals.
        schema:
          type: string
          maxLength: 2000
      - name: keep_columns
        in: query
        required: false
        description: A header whose cells are copied to each result's `kept`. Repeat it for each column.
        style: form
        explode: true
        schema:
          type: array
          maxItems: 20
          items:
            type: string
            maxLength: 2000
      - name: sheet
        in: query
        required: false
        description: A workbook's sheet. By default, the one that holds entries.
        schema:
          type: string
          maxLength: 200
      - name: format
        in: query
        required: false
        description: '`csv` and `markdown` are tables to publish. `entries` is the tidy sheet: a CSV of
          what was read, which can be corrected and imported, and is then read exactly.'
        schema:
          default: json
          type: string
          enum: [json, csv, markdown, entries]
      - name: encoding
        in: query
        required: false
        description: A text file's encoding, such as `windows-1250`. Unicode needs none. The default is
          any `charset` in the file's `Content-Type`.
        schema:
          type: string
          maxLength: 40
      - name: lexicon
        in: query
        required: false
        description: The word list, which also decides the language and so the letters and the bag. The
          default is `en-2026`, unless the operator has chosen another.
        schema:
          type: string
          maxLength: 200
      - name: family_safe
        in: query
        required: false
        description: Reject offensive words, and mask them wherever they are shown. The default is true,
          unless the operator has turned it off.
        schema:
          type: boolean
      - name: allow
        in: query
        required: false
        description: Words to accept in this call; wins over `family_safe`.
        style: form
        explode: false
        schema:
          type: array
          maxItems: 10000
          items:
            type: string
            maxLength: 64
      - name: deny
        in: query
        required: false
        description: Words to refuse; wins over `allow`.
        style: form
        explode: false
        schema:
          type: array
          maxItems: 10000
          items:
            type: string
            maxLength: 64
      - name: duplicates
        in: query
        required: false
        description: Which of an entrant's entries are ranked.
        schema:
          default: all
          type: string
          enum: [all, first, last, best]
      - name: detail
        in: query
        required: false
        description: Add each entry's whole game or hand. For up to 1,000 entries.
        schema:
          default: false
          type: boolean
      - name: detail_row
        in: query
        required: false
        description: Add that detail for this `row` only. It works with any number of entries.
        schema:
          type: integer
          minimum: 1
          maximum: 10000000
      - name: cards
        in: query
        required: false
        description: Give this or `seed`.
        style: form
        explode: false
        schema:
          type: array
          minItems: 2
          maxItems: 10
          items:
            description: A letter, or `cl`, `er`, `in`, `qu` or `th`, in any case.
            type: string
            maxLength: 200
      - name: seed
        in: query
        required: false
        description: Any name for a deal. It is case-sensitive.
        example: 2026-W52
        schema:
          type: string
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]{1,64}$
      - name: size
        in: query
        required: false
        description: Cards in a dealt hand.
        schema:
          default: 10
          type: integer
          minimum: 3
          maximum: 10
      - name: word_columns
        in: query
        required: false
        description: The header of a column of words. Repeat it for each column.
        style: form
        explode: true
        schema:
          type: array
          maxItems: 50
          items:
            type: string
            maxLength: 2000
      requestBody:
        required: true
        description: At most 16 MiB.
        content:
          multipart/form-data:
            schema:
              type: object
              required: [file]
              properties:
                file:
                  type: string
                  format: binary
                corrections:
                  type: array
                  description: The organiser's changes to the entries, applied after the files are read.
                  maxItems: 2000
                  items:
                    $ref: '#/components/schemas/QuiddlerCorrection'
            encoding:
              corrections:
                contentType: application/json
          text/csv:
            schema:
              type: string
              format: binary
            example: |
              Name,Words
              Entrant A,"cameos, fig"
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/QuiddlerImport'
              example:
                lexicon: en-2026
                best_total: 38
                count: 1
                failed: 0
                warnings: []
                rejected_words: []
                allowable_words: []
                results:
                - row: 2
                  id: Entrant A
                  status: scored
                  total: 34
                  rank: 1
                  claimed: null
                  claim_correct: null
                  error: null
                  notes: []
                  rejected: []
                  text: Entrant A | cameos, fig
                  read: [[cameos, fig]]
                cards: [i, e, g, f, a, s, c, m, o, o]
                fits_deck: true
                columns:
                  id: Name
                  claimed: null
                  words: [Words]
                sheet: null
                sheets: []
                headers: [Name, Words]
                skipped:
                - row: 1
                  id: null
                  reason: heading
                  text: Name Words
            text/csv:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
          headers:
            X-Request-ID:
              description: Identifies this request in the log.
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '405':
          $ref: '#/components/responses/Problem405'
        '408':
          $ref: '#/components/responses/Problem408'
        '413':
          $ref: '#/components/responses/Problem413'
        '414':
          $ref: '#/components/responses/Problem414'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/bowling/frames/read:
    post:
      tags: [entries]
      operationId: readFrame
      summary: Read and judge one frame of word bowling as a player typed it
      description: Use this for free text such as `COGNATE and JOG = 10 pins`; use `scoreFrame` for a
        list of words. Labels, marks and connecting words are dropped, as in an imported cell. A gap such
        as `arriv_l` is filled if only one word fits, for at most as many gaps as the rack has blanks.
        The answer is that of `scoreFrame`, with `notes` on anything that was ignored or filled in. Under
        open play it needs no key.
      x-open-play: true
      requestBody:
        required: true
        description: At most 1 MiB.
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ReadFrameRequest'
            example:
              rack: ri_aorbvwl
              text: ARRIV_L and bow = 10 pins
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ReadFrame'
              example:
                lexicon: en-2026
                min_length: 2
                rack: ri_aorbvwl
                words: [arrival, bow]
                rolls: [7, 3]
                pins: 10
                classification: spare
                mark: 7/
                blanks: [a]
                unused: ''
                rejected: []
                notes:
                - code: blank_filled
                  detail: '''arriv_l'' was read as ''arrival'', the one word that fits.'
          headers:
            X-Request-ID:
              description: Identifies this request in the log.
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '405':
          $ref: '#/components/responses/Problem405'
        '408':
          $ref: '#/components/responses/Problem408'
        '413':
          $ref: '#/components/responses/Problem413'
        '414':
          $ref: '#/components/responses/Problem414'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/standings:
    post:
      tags: [entries]
      operationId: getStandings
      summary: Add up a season's rounds
      description: Takes each round's results, as a leaderboard or `importLeaderboard` gives them, and
        returns one ranked table with every entrant's total and score in each round. Use it after each
        round has been scored. Names match whatever their case, apostrophes or spacing, but an id that
        looks generated, such as aB3x, keeps its case. Similar names get a warning and are merged only
        by an alias.
      requestBody:
        required: true
        description: At most 16 MiB.
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/StandingsRequest'
            example:
              rounds:
              - name: Week 1
                results:
                - id: A
                  total: 125
                - id: B
                  total: 103
              - name: Week 2
                results:
                - id: b
                  total: 118
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Standings'
              example:
                rounds: [Week 1, Week 2]
                standings:
                - id: B
                  total: 221
                  rank: 1
                  scores: [103, 118]
                  counted: [true, true]
                - id: A
                  total: 125
                  rank: 2
                  scores: [125, null]
                  counted: [true, false]
                warnings: []
            text/csv:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
          headers:
            X-Request-ID:
              description: Identifies this request in the log.
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '405':
          $ref: '#/components/responses/Problem405'
        '408':
          $ref: '#/components/responses/Problem408'
        '413':
          $ref: '#/components/responses/Problem413'
        '414':
          $ref: '#/components/responses/Problem414'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/leaderboards/import:
    post:
      tags: [entries]
      operationId: importLeaderboard
      summary: Read the totals of a saved leaderboard
      description: Use this to turn an earlier round's file into `results` for `getStandings`. The file
        is a leaderboard's CSV or JSON from any release, and may have been saved again as a workbook.
        It does not score entries. The answer lists each ranked entrant's id and total.
      requestBody:
        required: true
        description: At most 16 MiB.
        content:
          multipart/form-data:
            schema:
              type: object
              required: [file]
              properties:
                file:
                  type: string
                  format: binary
          text/csv:
            schema:
              type: string
              format: binary
            example: |
              rank,id,total,status
              1,Entrant A,125,scored
              ,Entrant A,90,superseded
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SavedLeaderboard'
              example:
                results:
                - id: Entrant A
                  total: 125
          headers:
            X-Request-ID:
              description: Identifies this request in the log.
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '405':
          $ref: '#/components/responses/Problem405'
        '408':
          $ref: '#/components/responses/Problem408'
        '413':
          $ref: '#/components/responses/Problem413'
        '414':
          $ref: '#/components/responses/Problem414'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/bowling/board.svg:
    get:
      tags: [pictures]
      operationId: drawAnyBoard
      summary: Draw a board, or its worksheet, as SVG
      description: 'Use this to publish a word bowling puzzle: it shows ten racks as triangles of tiles,
        and no answers. Give a seed or your own racks. With `worksheet` it is a page to print, with the
        rules and lines for the answers. This operation returns an SVG, to print or to embed in a page.
        Under open play it needs no key.'
      x-open-play: true
      parameters:
      - name: title
        in: query
        required: false
        description: A heading for the picture. A picture never shows its seed unless you put it here.
          A PNG refuses a character that its font lacks, such as a Chinese one.
        example: Week 1
        schema:
          type: string
          maxLength: 60
      - name: lexicon
        in: query
        required: false
        description: The word list, which also decides the language and so the letters and the bag. The
          default is `en-2026`, unless the operator has chosen another.
        schema:
          type: string
          maxLength: 200
      - name: family_safe
        in: query
        required: false
        description: Reject offensive words, and mask them wherever they are shown. The default is true,
          unless the operator has turned it off.
        schema:
          type: boolean
      - name: allow
        in: query
        required: false
        description: Words to accept in this call; wins over `family_safe`.
        style: form
        explode: false
        schema:
          type: array
          maxItems: 10000
          items:
            type: string
            maxLength: 64
      - name: deny
        in: query
        required: false
        description: Words to refuse; wins over `allow`.
        style: form
        explode: false
        schema:
          type: array
          maxItems: 10000
          items:
            type: string
            maxLength: 64
      - name: min_length
        in: query
        required: false
        description: The fewest tiles in a word. At 1, one-letter words such as `a` and `i` count.
        schema:
          default: 2
          type: integer
          minimum: 1
          maximum: 5
      - name: racks
        in: query
        required: false
        description: Give this or `seed`.
        style: form
        explode: false
        schema:
          type: array
          minItems: 10
          maxItems: 10
          items:
            description: 'Ten tiles in any case. A blank is `_`, `?`, `*` or `.`, two at most; in a URL
              write `_`. Spaces, line breaks, commas and hyphens are ignored. A tile of several letters
              goes in brackets: `[ch]`.'
            type: string
            maxLength: 1000
      - name: seed
        in: query
        required: false
        description: Any name for a deal. It is case-sensitive.
        example: 2026-W52
        schema:
          type: string
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]{1,64}$
      - name: worksheet
        in: query
        required: false
        description: Add the scoring, and lines for a name and the answers, on one printed page.
        schema:
          default: false
          type: boolean
      responses:
        '200':
          description: OK
          content:
            image/svg+xml:
              schema:
                type: string
              example: |
                <svg xmlns="http://www.w3.org/2000/svg" width="714" height="444" viewBox="0 0 714 444" role="img" font-family="'DejaVu Sans', Verdana, sans-serif" fill="#22303c">
                <title>Word bowling: Week 1</title>
                <desc>Ten numbered racks of ten tiles, each in rows of 4, 3, 2 and 1.</desc>
                <rect x="1" y="1" width="712" height="442" rx="14" fill="#fffdf7" stroke="#cfc6b0" stroke-width="2"/>
                <text x="24" y="44" font-size="26" font-weight="bold">Week 1</text>
                <text x="24" y="68" font-size="14" fill="#5a6672">Word bowling · Word list: en-2026</text>
          headers:
            ETag:
              description: For `If-None-Match`.
              schema:
                type: string
            Cache-Control:
              description: '`private` if the request had a key.'
              schema:
                type: string
            X-Request-ID:
              description: Identifies this request in the log.
              schema:
                type: string
        '304':
          description: '`If-None-Match` has the response''s `ETag`.'
        '401':
          $ref: '#/components/responses/Problem401'
        '405':
          $ref: '#/components/responses/Problem405'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/bowling/board.png:
    get:
      tags: [pictures]
      operationId: drawAnyBoardPng
      summary: Draw a board, or its worksheet, as PNG
      description: 'Use this to publish a word bowling puzzle: it shows ten racks as triangles of tiles,
        and no answers. Give a seed or your own racks. With `worksheet` it is a page to print, with the
        rules and lines for the answers. This operation returns a PNG, to post or to attach. Under open
        play it needs no key.'
      x-open-play: true
      parameters:
      - name: title
        in: query
        required: false
        description: A heading for the picture. A picture never shows its seed unless you put it here.
          A PNG refuses a character that its font lacks, such as a Chinese one.
        example: Week 1
        schema:
          type: string
          maxLength: 60
      - name: lexicon
        in: query
        required: false
        description: The word list, which also decides the language and so the letters and the bag. The
          default is `en-2026`, unless the operator has chosen another.
        schema:
          type: string
          maxLength: 200
      - name: family_safe
        in: query
        required: false
        description: Reject offensive words, and mask them wherever they are shown. The default is true,
          unless the operator has turned it off.
        schema:
          type: boolean
      - name: allow
        in: query
        required: false
        description: Words to accept in this call; wins over `family_safe`.
        style: form
        explode: false
        schema:
          type: array
          maxItems: 10000
          items:
            type: string
            maxLength: 64
      - name: deny
        in: query
        required: false
        description: Words to refuse; wins over `allow`.
        style: form
        explode: false
        schema:
          type: array
          maxItems: 10000
          items:
            type: string
            maxLength: 64
      - name: min_length
        in: query
        required: false
        description: The fewest tiles in a word. At 1, one-letter words such as `a` and `i` count.
        schema:
          default: 2
          type: integer
          minimum: 1
          maximum: 5
      - name: racks
        in: query
        required: false
        description: Give this or `seed`.
        style: form
        explode: false
        schema:
          type: array
          minItems: 10
          maxItems: 10
          items:
            description: 'Ten tiles in any case. A blank is `_`, `?`, `*` or `.`, two at most; in a URL
              write `_`. Spaces, line breaks, commas and hyphens are ignored. A tile of several letters
              goes in brackets: `[ch]`.'
            type: string
            maxLength: 1000
      - name: seed
        in: query
        required: false
        description: Any name for a deal. It is case-sensitive.
        example: 2026-W52
        schema:
          type: string
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]{1,64}$
      - name: worksheet
        in: query
        required: false
        description: Add the scoring, and lines for a name and the answers, on one printed page.
        schema:
          default: false
          type: boolean
      responses:
        '200':
          description: OK
          content:
            image/png:
              schema:
                type: string
                format: binary
          headers:
            ETag:
              description: For `If-None-Match`.
              schema:
                type: string
            Cache-Control:
              description: '`private` if the request had a key.'
              schema:
                type: string
            Cache-Status:
              description: '`wordlane; hit` or `wordlane; fwd=miss` (RFC 9211). Not for guests.'
              schema:
                type: string
            X-Request-ID:
              description: Identifies this request in the log.
              schema:
                type: string
        '304':
          description: '`If-None-Match` has the response''s `ETag`.'
        '401':
          $ref: '#/components/responses/Problem401'
        '405':
          $ref: '#/components/responses/Problem405'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/bowling/board.txt:
    get:
      tags: [pictures]
      operationId: writeAnyBoard
      summary: Draw a board, or its worksheet, as text
      description: 'Use this to publish a word bowling puzzle: it shows ten racks as triangles of tiles,
        and no answers. Give a seed or your own racks. With `worksheet` it is a page to print, with the
        rules and lines for the answers. This operation returns monospace text, for a chat''s code block.
        Under open play it needs no key.'
      x-open-play: true
      parameters:
      - name: title
        in: query
        required: false
        description: A heading for the picture. A picture never shows its seed unless you put it here.
          A PNG refuses a character that its font lacks, such as a Chinese one.
        example: Week 1
        schema:
          type: string
          maxLength: 60
      - name: lexicon
        in: query
        required: false
        description: The word list, which also decides the language and so the letters and the bag. The
          default is `en-2026`, unless the operator has chosen another.
        schema:
          type: string
          maxLength: 200
      - name: family_safe
        in: query
        required: false
        description: Reject offensive words, and mask them wherever they are shown. The default is true,
          unless the operator has turned it off.
        schema:
          type: boolean
      - name: allow
        in: query
        required: false
        description: Words to accept in this call; wins over `family_safe`.
        style: form
        explode: false
        schema:
          type: array
          maxItems: 10000
          items:
            type: string
            maxLength: 64
      - name: deny
        in: query
        required: false
        description: Words to refuse; wins over `allow`.
        style: form
        explode: false
        schema:
          type: array
          maxItems: 10000
          items:
            type: string
            maxLength: 64
      - name: min_length
        in: query
        required: false
        description: The fewest tiles in a word. At 1, one-letter words such as `a` and `i` count.
        schema:
          default: 2
          type: integer
          minimum: 1
          maximum: 5
      - name: racks
        in: query
        required: false
        description: Give this or `seed`.
        style: form
        explode: false
        schema:
          type: array
          minItems: 10
          maxItems: 10
          items:
            description: 'Ten tiles in any case. A blank is `_`, `?`, `*` or `.`, two at most; in a URL
              write `_`. Spaces, line breaks, commas and hyphens are ignored. A tile of several letters
              goes in brackets: `[ch]`.'
            type: string
            maxLength: 1000
      - name: seed
        in: query
        required: false
        description: Any name for a deal. It is case-sensitive.
        example: 2026-W52
        schema:
          type: string
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]{1,64}$
      - name: worksheet
        in: query
        required: false
        description: Add the scoring, and lines for a name and the answers, on one printed page.
        schema:
          default: false
          type: boolean
      responses:
        '200':
          description: OK
          content:
            text/plain:
              schema:
                type: string
              example: |
                Word bowling: Week 1

                Frame 1     Frame 2     Frame 3     Frame 4     Frame 5
                J E G G     U X D R     E I A T     S F E A     N E L A
                 A T C       E I C       E I B       D K A       Y E O
                  N O         Y R         L A         O V         N O
                   O           E           F           U           S

                Frame 6     Frame 7     Frame 8     Frame 9     Frame 10
                R I _ A     O N M _     H T D Z     I N D I     P G I E
                 O R B       T Q E       H E R       T U S       M L E
                  V W         T P         N U         A S         I A
                   L           W           R           O           I

                One or two words a frame, of 2 or more letters.
                _ is any letter. Word list: en-2026
          headers:
            ETag:
              description: For `If-None-Match`.
              schema:
                type: string
            Cache-Control:
              description: '`private` if the request had a key.'
              schema:
                type: string
            X-Request-ID:
              description: Identifies this request in the log.
              schema:
                type: string
        '304':
          description: '`If-None-Match` has the response''s `ETag`.'
        '401':
          $ref: '#/components/responses/Problem401'
        '405':
          $ref: '#/components/responses/Problem405'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/bowling/answer.svg:
    get:
      tags: [pictures]
      operationId: drawAnswer
      summary: Draw the score sheet of a board's best game, as SVG
      description: Use this to publish the answer key of a word bowling board, given as a seed or as racks.
        It shows each frame's best words, marks and running total. A player's own game is drawn by `drawSheet`.
        This operation returns an SVG, to print or to embed in a page.
      parameters:
      - name: title
        in: query
        required: false
        description: A heading for the picture. A picture never shows its seed unless you put it here.
          A PNG refuses a character that its font lacks, such as a Chinese one.
        schema:
          type: string
          maxLength: 60
      - name: lexicon
        in: query
        required: false
        description: The word list, which also decides the language and so the letters and the bag. The
          default is `en-2026`, unless the operator has chosen another.
        schema:
          type: string
          maxLength: 200
      - name: family_safe
        in: query
        required: false
        description: Reject offensive words, and mask them wherever they are shown. The default is true,
          unless the operator has turned it off.
        schema:
          type: boolean
      - name: allow
        in: query
        required: false
        description: Words to accept in this call; wins over `family_safe`.
        style: form
        explode: false
        schema:
          type: array
          maxItems: 10000
          items:
            type: string
            maxLength: 64
      - name: deny
        in: query
        required: false
        description: Words to refuse; wins over `allow`.
        style: form
        explode: false
        schema:
          type: array
          maxItems: 10000
          items:
            type: string
            maxLength: 64
      - name: min_length
        in: query
        required: false
        description: The fewest tiles in a word. At 1, one-letter words such as `a` and `i` count.
        schema:
          default: 2
          type: integer
          minimum: 1
          maximum: 5
      - name: racks
        in: query
        required: false
        description: Give this or `seed`.
        style: form
        explode: false
        schema:
          type: array
          minItems: 10
          maxItems: 10
          items:
            description: 'Ten tiles in any case. A blank is `_`, `?`, `*` or `.`, two at most; in a URL
              write `_`. Spaces, line breaks, commas and hyphens are ignored. A tile of several letters
              goes in brackets: `[ch]`.'
            type: string
            maxLength: 1000
      - name: seed
        in: query
        required: false
        description: Any name for a deal. It is case-sensitive.
        example: 2026-W52
        schema:
          type: string
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]{1,64}$
      - name: notes
        in: query
        required: false
        description: A line to show under the sheet, such as where a theme's word hides. Repeat it for
          more.
        style: form
        explode: true
        schema:
          type: array
          maxItems: 10
          items:
            type: string
            maxLength: 60
      responses:
        '200':
          description: OK
          content:
            image/svg+xml:
              schema:
                type: string
              example: |
                <svg xmlns="http://www.w3.org/2000/svg" width="798" height="452" viewBox="0 0 798 452" role="img" font-family="'DejaVu Sans', Verdana, sans-serif" fill="#22303c">
                <title>Word bowling. Best 154</title>
                <desc>A score sheet. Marks: 7/ 7/ 8/ 6/ 7/ 7/ 8- 54 8/ 7/</desc>
                <rect x="1" y="1" width="796" height="450" rx="14" fill="#fffdf7" stroke="#cfc6b0" stroke-width="2"/>
                <text x="24" y="44" font-size="26" font-weight="bold">Word bowling</text>
                <text x="24" y="68" font-size="14" fill="#5a6672">Word list: en-2026</text>
          headers:
            ETag:
              description: For `If-None-Match`.
              schema:
                type: string
            Cache-Control:
              description: '`private` if the request had a key.'
              schema:
                type: string
            X-Request-ID:
              description: Identifies this request in the log.
              schema:
                type: string
        '304':
          description: '`If-None-Match` has the response''s `ETag`.'
        '401':
          $ref: '#/components/responses/Problem401'
        '405':
          $ref: '#/components/responses/Problem405'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/bowling/answer.png:
    get:
      tags: [pictures]
      operationId: drawAnswerPng
      summary: Draw the score sheet of a board's best game, as PNG
      description: Use this to publish the answer key of a word bowling board, given as a seed or as racks.
        It shows each frame's best words, marks and running total. A player's own game is drawn by `drawSheet`.
        This operation returns a PNG, to post or to attach.
      parameters:
      - name: title
        in: query
        required: false
        description: A heading for the picture. A picture never shows its seed unless you put it here.
          A PNG refuses a character that its font lacks, such as a Chinese one.
        schema:
          type: string
          maxLength: 60
      - name: lexicon
        in: query
        required: false
        description: The word list, which also decides the language and so the letters and the bag. The
          default is `en-2026`, unless the operator has chosen another.
        schema:
          type: string
          maxLength: 200
      - name: family_safe
        in: query
        required: false
        description: Reject offensive words, and mask them wherever they are shown. The default is true,
          unless the operator has turned it off.
        schema:
          type: boolean
      - name: allow
        in: query
        required: false
        description: Words to accept in this call; wins over `family_safe`.
        style: form
        explode: false
        schema:
          type: array
          maxItems: 10000
          items:
            type: string
            maxLength: 64
      - name: deny
        in: query
        required: false
        description: Words to refuse; wins over `allow`.
        style: form
        explode: false
        schema:
          type: array
          maxItems: 10000
          items:
            type: string
            maxLength: 64
      - name: min_length
        in: query
        required: false
        description: The fewest tiles in a word. At 1, one-letter words such as `a` and `i` count.
        schema:
          default: 2
          type: integer
          minimum: 1
          maximum: 5
      - name: racks
        in: query
        required: false
        description: Give this or `seed`.
        style: form
        explode: false
        schema:
          type: array
          minItems: 10
          maxItems: 10
          items:
            description: 'Ten tiles in any case. A blank is `_`, `?`, `*` or `.`, two at most; in a URL
              write `_`. Spaces, line breaks, commas and hyphens are ignored. A tile of several letters
              goes in brackets: `[ch]`.'
            type: string
            maxLength: 1000
      - name: seed
        in: query
        required: false
        description: Any name for a deal. It is case-sensitive.
        example: 2026-W52
        schema:
          type: string
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]{1,64}$
      - name: notes
        in: query
        required: false
        description: A line to show under the sheet, such as where a theme's word hides. Repeat it for
          more.
        style: form
        explode: true
        schema:
          type: array
          maxItems: 10
          items:
            type: string
            maxLength: 60
      responses:
        '200':
          description: OK
          content:
            image/png:
              schema:
                type: string
                format: binary
          headers:
            ETag:
              description: For `If-None-Match`.
              schema:
                type: string
            Cache-Control:
              description: '`private` if the request had a key.'
              schema:
                type: string
            Cache-Status:
              description: '`wordlane; hit` or `wordlane; fwd=miss` (RFC 9211). Not for guests.'
              schema:
                type: string
            X-Request-ID:
              description: Identifies this request in the log.
              schema:
                type: string
        '304':
          description: '`If-None-Match` has the response''s `ETag`.'
        '401':
          $ref: '#/components/responses/Problem401'
        '405':
          $ref: '#/components/responses/Problem405'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/bowling/answer.txt:
    get:
      tags: [pictures]
      operationId: writeAnswer
      summary: Draw the score sheet of a board's best game, as text
      description: Use this to publish the answer key of a word bowling board, given as a seed or as racks.
        It shows each frame's best words, marks and running total. A player's own game is drawn by `drawSheet`.
        This operation returns monospace text, for a chat's code block.
      parameters:
      - name: title
        in: query
        required: false
        description: A heading for the picture. A picture never shows its seed unless you put it here.
          A PNG refuses a character that its font lacks, such as a Chinese one.
        schema:
          type: string
          maxLength: 60
      - name: lexicon
        in: query
        required: false
        description: The word list, which also decides the language and so the letters and the bag. The
          default is `en-2026`, unless the operator has chosen another.
        schema:
          type: string
          maxLength: 200
      - name: family_safe
        in: query
        required: false
        description: Reject offensive words, and mask them wherever they are shown. The default is true,
          unless the operator has turned it off.
        schema:
          type: boolean
      - name: allow
        in: query
        required: false
        description: Words to accept in this call; wins over `family_safe`.
        style: form
        explode: false
        schema:
          type: array
          maxItems: 10000
          items:
            type: string
            maxLength: 64
      - name: deny
        in: query
        required: false
        description: Words to refuse; wins over `allow`.
        style: form
        explode: false
        schema:
          type: array
          maxItems: 10000
          items:
            type: string
            maxLength: 64
      - name: min_length
        in: query
        required: false
        description: The fewest tiles in a word. At 1, one-letter words such as `a` and `i` count.
        schema:
          default: 2
          type: integer
          minimum: 1
          maximum: 5
      - name: racks
        in: query
        required: false
        description: Give this or `seed`.
        style: form
        explode: false
        schema:
          type: array
          minItems: 10
          maxItems: 10
          items:
            description: 'Ten tiles in any case. A blank is `_`, `?`, `*` or `.`, two at most; in a URL
              write `_`. Spaces, line breaks, commas and hyphens are ignored. A tile of several letters
              goes in brackets: `[ch]`.'
            type: string
            maxLength: 1000
      - name: seed
        in: query
        required: false
        description: Any name for a deal. It is case-sensitive.
        example: 2026-W52
        schema:
          type: string
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]{1,64}$
      - name: notes
        in: query
        required: false
        description: A line to show under the sheet, such as where a theme's word hides. Repeat it for
          more.
        style: form
        explode: true
        schema:
          type: array
          maxItems: 10
          items:
            type: string
            maxLength: 60
      responses:
        '200':
          description: OK
          content:
            text/plain:
              schema:
                type: string
              example: |
                Frame Mark Score Total  Words
                    1 7/      17    17  cognate jog
                    2 7/      18    35  curried yex
                    3 8/      16    51  fleabite ai
                    4 6/      17    68  favous aked
                    5 7/      17    85  looneys ane
                    6 7/      18   103  arrival bow (_=a)
                    7 8-       8   111  contempt (_=c)
                    8 54       9   120  nudzh tehr
                    9 8/      17   137  sudation is
                   10 7/      17   154* lipemia gie
                Best: 154 (en-2026)
                * bonus wrapped around to frame 1
          headers:
            ETag:
              description: For `If-None-Match`.
              schema:
                type: string
            Cache-Control:
              description: '`private` if the request had a key.'
              schema:
                type: string
            X-Request-ID:
              description: Identifies this request in the log.
              schema:
                type: string
        '304':
          description: '`If-None-Match` has the response''s `ETag`.'
        '401':
          $ref: '#/components/responses/Problem401'
        '405':
          $ref: '#/components/responses/Problem405'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/bowling/games/sheet.svg:
    post:
      tags: [pictures]
      operationId: drawSheet
      summary: Draw a game's score sheet, as SVG
      description: Use this to show a player's word bowling game. It judges the frames as `scoreBowlingGame`
        does, and shows each one's words, rejected words, mark and running total. With `spoilers` false
        it has only marks and totals, so it can be shared while others are still playing. This operation
        returns an SVG, to print or to embed in a page. Under open play it needs no key.
      x-open-play: true
      requestBody:
        required: true
        description: At most 1 MiB.
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/GameRequest'
            example:
              frames:
              - rack: jeggatcnoo
                words: [cognate, jog]
              - rack: uxdreicyre
                words: [curried, yex]
      responses:
        '200':
          description: OK
          content:
            image/svg+xml:
              schema:
                type: string
              example: |
                <svg xmlns="http://www.w3.org/2000/svg" width="798" height="452" viewBox="0 0 798 452" role="img" font-family="'DejaVu Sans', Verdana, sans-serif" fill="#22303c">
                <title>Word bowling. So far 27</title>
                <desc>A score sheet. Marks: 7/ 7/</desc>
                <rect x="1" y="1" width="796" height="450" rx="14" fill="#fffdf7" stroke="#cfc6b0" stroke-width="2"/>
                <text x="24" y="44" font-size="26" font-weight="bold">Word bowling</text>
                <text x="24" y="68" font-size="14" fill="#5a6672">Word list: en-2026</text>
          headers:
            X-Request-ID:
              description: Identifies this request in the log.
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '405':
          $ref: '#/components/responses/Problem405'
        '408':
          $ref: '#/components/responses/Problem408'
        '413':
          $ref: '#/components/responses/Problem413'
        '414':
          $ref: '#/components/responses/Problem414'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/bowling/games/sheet.png:
    post:
      tags: [pictures]
      operationId: drawSheetPng
      summary: Draw a game's score sheet, as PNG
      description: Use this to show a player's word bowling game. It judges the frames as `scoreBowlingGame`
        does, and shows each one's words, rejected words, mark and running total. With `spoilers` false
        it has only marks and totals, so it can be shared while others are still playing. This operation
        returns a PNG, to post or to attach. Under open play it needs no key.
      x-open-play: true
      requestBody:
        required: true
        description: At most 1 MiB.
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/GameRequest'
            example:
              frames:
              - rack: jeggatcnoo
                words: [cognate, jog]
              - rack: uxdreicyre
                words: [curried, yex]
      responses:
        '200':
          description: OK
          content:
            image/png:
              schema:
                type: string
                format: binary
          headers:
            X-Request-ID:
              description: Identifies this request in the log.
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '405':
          $ref: '#/components/responses/Problem405'
        '408':
          $ref: '#/components/responses/Problem408'
        '413':
          $ref: '#/components/responses/Problem413'
        '414':
          $ref: '#/components/responses/Problem414'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/bowling/games/sheet.txt:
    post:
      tags: [pictures]
      operationId: writeSheet
      summary: Draw a game's score sheet, as text
      description: Use this to show a player's word bowling game. It judges the frames as `scoreBowlingGame`
        does, and shows each one's words, rejected words, mark and running total. With `spoilers` false
        it has only marks and totals, so it can be shared while others are still playing. This operation
        returns monospace text, for a chat's code block. Under open play it needs no key.
      x-open-play: true
      requestBody:
        required: true
        description: At most 1 MiB.
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/GameRequest'
            example:
              frames:
              - rack: jeggatcnoo
                words: [cognate, jog]
              - rack: uxdreicyre
                words: [curried, yex]
      responses:
        '200':
          description: OK
          content:
            text/plain:
              schema:
                type: string
              example: |
                Frame Mark Score Total  Words
                    1 7/      17    17  cognate jog
                    2 7/      10    27+ curried yex
                So far: 27 (en-2026)
                + bonus pending
          headers:
            X-Request-ID:
              description: Identifies this request in the log.
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '405':
          $ref: '#/components/responses/Problem405'
        '408':
          $ref: '#/components/responses/Problem408'
        '413':
          $ref: '#/components/responses/Problem413'
        '414':
          $ref: '#/components/responses/Problem414'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/quiddler/hand.svg:
    get:
      tags: [pictures]
      operationId: drawHand
      summary: Draw a Quiddler hand, with each card's points, as SVG
      description: 'Use this to publish a Quiddler hand as a puzzle: it shows the cards, given or dealt
        by a seed, and no words. This operation returns an SVG, to print or to embed in a page. Under
        open play it needs no key.'
      x-open-play: true
      parameters:
      - name: title
        in: query
        required: false
        description: A heading for the picture. A picture never shows its seed unless you put it here.
          A PNG refuses a character that its font lacks, such as a Chinese one.
        schema:
          type: string
          maxLength: 60
      - name: lexicon
        in: query
        required: false
        description: The word list, which also decides the language and so the letters and the bag. The
          default is `en-2026`, unless the operator has chosen another.
        schema:
          type: string
          maxLength: 200
      - name: family_safe
        in: query
        required: false
        description: Reject offensive words, and mask them wherever they are shown. The default is true,
          unless the operator has turned it off.
        schema:
          type: boolean
      - name: allow
        in: query
        required: false
        description: Words to accept in this call; wins over `family_safe`.
        style: form
        explode: false
        schema:
          type: array
          maxItems: 10000
          items:
            type: string
            maxLength: 64
      - name: deny
        in: query
        required: false
        description: Words to refuse; wins over `allow`.
        style: form
        explode: false
        schema:
          type: array
          maxItems: 10000
          items:
            type: string
            maxLength: 64
      - name: cards
        in: query
        required: false
        description: Give this or `seed`.
        style: form
        explode: false
        schema:
          type: array
          minItems: 2
          maxItems: 10
          items:
            description: A letter, or `cl`, `er`, `in`, `qu` or `th`, in any case.
            type: string
            maxLength: 200
      - name: seed
        in: query
        required: false
        description: Any name for a deal. It is case-sensitive.
        example: 2026-W52
        schema:
          type: string
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]{1,64}$
      - name: size
        in: query
        required: false
        description: Cards in a dealt hand.
        schema:
          default: 10
          type: integer
          minimum: 3
          maximum: 10
      responses:
        '200':
          description: OK
          content:
            image/svg+xml:
              schema:
                type: string
              example: |
                <svg xmlns="http://www.w3.org/2000/svg" width="640" height="432" viewBox="0 0 640 432" role="img" font-family="'DejaVu Sans', Verdana, sans-serif" fill="#22303c">
                <title>Quiddler</title>
                <desc>10 cards, 38 points</desc>
                <rect x="1" y="1" width="638" height="430" rx="14" fill="#fffdf7" stroke="#cfc6b0" stroke-width="2"/>
                <text x="24" y="44" font-size="26" font-weight="bold">Quiddler</text>
                <text x="24" y="68" font-size="14" fill="#5a6672">Word list: en-2026</text>
          headers:
            ETag:
              description: For `If-None-Match`.
              schema:
                type: string
            Cache-Control:
              description: '`private` if the request had a key.'
              schema:
                type: string
            X-Request-ID:
              description: Identifies this request in the log.
              schema:
                type: string
        '304':
          description: '`If-None-Match` has the response''s `ETag`.'
        '401':
          $ref: '#/components/responses/Problem401'
        '405':
          $ref: '#/components/responses/Problem405'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/quiddler/hand.png:
    get:
      tags: [pictures]
      operationId: drawHandPng
      summary: Draw a Quiddler hand, with each card's points, as PNG
      description: 'Use this to publish a Quiddler hand as a puzzle: it shows the cards, given or dealt
        by a seed, and no words. This operation returns a PNG, to post or to attach. Under open play it
        needs no key.'
      x-open-play: true
      parameters:
      - name: title
        in: query
        required: false
        description: A heading for the picture. A picture never shows its seed unless you put it here.
          A PNG refuses a character that its font lacks, such as a Chinese one.
        schema:
          type: string
          maxLength: 60
      - name: lexicon
        in: query
        required: false
        description: The word list, which also decides the language and so the letters and the bag. The
          default is `en-2026`, unless the operator has chosen another.
        schema:
          type: string
          maxLength: 200
      - name: family_safe
        in: query
        required: false
        description: Reject offensive words, and mask them wherever they are shown. The default is true,
          unless the operator has turned it off.
        schema:
          type: boolean
      - name: allow
        in: query
        required: false
        description: Words to accept in this call; wins over `family_safe`.
        style: form
        explode: false
        schema:
          type: array
          maxItems: 10000
          items:
            type: string
            maxLength: 64
      - name: deny
        in: query
        required: false
        description: Words to refuse; wins over `allow`.
        style: form
        explode: false
        schema:
          type: array
          maxItems: 10000
          items:
            type: string
            maxLength: 64
      - name: cards
        in: query
        required: false
        description: Give this or `seed`.
        style: form
        explode: false
        schema:
          type: array
          minItems: 2
          maxItems: 10
          items:
            description: A letter, or `cl`, `er`, `in`, `qu` or `th`, in any case.
            type: string
            maxLength: 200
      - name: seed
        in: query
        required: false
        description: Any name for a deal. It is case-sensitive.
        example: 2026-W52
        schema:
          type: string
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]{1,64}$
      - name: size
        in: query
        required: false
        description: Cards in a dealt hand.
        schema:
          default: 10
          type: integer
          minimum: 3
          maximum: 10
      responses:
        '200':
          description: OK
          content:
            image/png:
              schema:
                type: string
                format: binary
          headers:
            ETag:
              description: For `If-None-Match`.
              schema:
                type: string
            Cache-Control:
              description: '`private` if the request had a key.'
              schema:
                type: string
            Cache-Status:
              description: '`wordlane; hit` or `wordlane; fwd=miss` (RFC 9211). Not for guests.'
              schema:
                type: string
            X-Request-ID:
              description: Identifies this request in the log.
              schema:
                type: string
        '304':
          description: '`If-None-Match` has the response''s `ETag`.'
        '401':
          $ref: '#/components/responses/Problem401'
        '405':
          $ref: '#/components/responses/Problem405'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/quiddler/stats/boxplot.svg:
    get:
      tags: [pictures]
      operationId: drawBoxplot
      summary: Draw the box plot of Quiddler value by word length, as SVG
      description: Use this to chart the Quiddler word values that `getStats` returns for a lexicon. It
        has a box for each word length, with the word of that length that is worth most. This operation
        returns an SVG, to print or to embed in a page. Under open play it needs no key.
      x-open-play: true
      parameters:
      - name: title
        in: query
        required: false
        description: A heading for the picture. A picture never shows its seed unless you put it here.
          A PNG refuses a character that its font lacks, such as a Chinese one.
        schema:
          type: string
          maxLength: 60
      - name: lexicon
        in: query
        required: false
        description: The word list, which also decides the language and so the letters and the bag. The
          default is `en-2026`, unless the operator has chosen another.
        example: web2
        schema:
          type: string
          maxLength: 200
      - name: family_safe
        in: query
        required: false
        description: Reject offensive words, and mask them wherever they are shown. The default is true,
          unless the operator has turned it off.
        schema:
          type: boolean
      - name: supply
        in: query
        required: false
        description: Whether a spelling may use any number of each card, or only one deck's.
        schema:
          default: unlimited
          type: string
          enum: [unlimited, deck]
      - name: max_cards
        in: query
        required: false
        description: The most cards in a spelling or hand.
        schema:
          default: 10
          type: integer
          minimum: 3
          maximum: 10
      responses:
        '200':
          description: OK
          content:
            image/svg+xml:
              schema:
                type: string
              example: |
                <svg xmlns="http://www.w3.org/2000/svg" width="800" height="620" viewBox="0 0 800 620" role="img" font-family="'DejaVu Sans', Verdana, sans-serif" fill="#22303c">
                <title>Quiddler value by word length</title>
                <desc>A box plot, with a box for each word length and its top word.</desc>
                <rect x="1" y="1" width="798" height="618" rx="14" fill="#fffdf7" stroke="#cfc6b0" stroke-width="2"/>
                <text x="24" y="44" font-size="26" font-weight="bold">Quiddler value by word length</text>
                <text x="24" y="68" font-size="14" fill="#5a6672">web2, at most 10 cards, unlimited copies</text>
          headers:
            ETag:
              description: For `If-None-Match`.
              schema:
                type: string
            Cache-Control:
              description: '`private` if the request had a key.'
              schema:
                type: string
            Cache-Status:
              description: '`wordlane; hit` or `wordlane; fwd=miss` (RFC 9211). Not for guests.'
              schema:
                type: string
            X-Request-ID:
              description: Identifies this request in the log.
              schema:
                type: string
        '304':
          description: '`If-None-Match` has the response''s `ETag`.'
        '401':
          $ref: '#/components/responses/Problem401'
        '405':
          $ref: '#/components/responses/Problem405'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/quiddler/stats/boxplot.png:
    get:
      tags: [pictures]
      operationId: drawBoxplotPng
      summary: Draw the box plot of Quiddler value by word length, as PNG
      description: Use this to chart the Quiddler word values that `getStats` returns for a lexicon. It
        has a box for each word length, with the word of that length that is worth most. This operation
        returns a PNG, to post or to attach. Under open play it needs no key.
      x-open-play: true
      parameters:
      - name: title
        in: query
        required: false
        description: A heading for the picture. A picture never shows its seed unless you put it here.
          A PNG refuses a character that its font lacks, such as a Chinese one.
        schema:
          type: string
          maxLength: 60
      - name: lexicon
        in: query
        required: false
        description: The word list, which also decides the language and so the letters and the bag. The
          default is `en-2026`, unless the operator has chosen another.
        example: web2
        schema:
          type: string
          maxLength: 200
      - name: family_safe
        in: query
        required: false
        description: Reject offensive words, and mask them wherever they are shown. The default is true,
          unless the operator has turned it off.
        schema:
          type: boolean
      - name: supply
        in: query
        required: false
        description: Whether a spelling may use any number of each card, or only one deck's.
        schema:
          default: unlimited
          type: string
          enum: [unlimited, deck]
      - name: max_cards
        in: query
        required: false
        description: The most cards in a spelling or hand.
        schema:
          default: 10
          type: integer
          minimum: 3
          maximum: 10
      responses:
        '200':
          description: OK
          content:
            image/png:
              schema:
                type: string
                format: binary
          headers:
            ETag:
              description: For `If-None-Match`.
              schema:
                type: string
            Cache-Control:
              description: '`private` if the request had a key.'
              schema:
                type: string
            Cache-Status:
              description: '`wordlane; hit` or `wordlane; fwd=miss` (RFC 9211). Not for guests.'
              schema:
                type: string
            X-Request-ID:
              description: Identifies this request in the log.
              schema:
                type: string
        '304':
          description: '`If-None-Match` has the response''s `ETag`.'
        '401':
          $ref: '#/components/responses/Problem401'
        '405':
          $ref: '#/components/responses/Problem405'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
  /healthz:
    get:
      tags: [running]
      operationId: getHealth
      summary: Check the service and its cache
      description: Use it as a load balancer's or a container's health check. It returns 200 as long as
        the service can score, even if Redis is down. `cache` says which cache is in use, and `cache_error`
        says what is wrong with Redis, if anything. It needs no key.
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Health'
              example:
                status: ok
                cache: memory
                cache_error: null
          headers:
            ETag:
              description: For `If-None-Match`.
              schema:
                type: string
            X-Request-ID:
              description: Identifies this request in the log.
              schema:
                type: string
        '304':
          description: '`If-None-Match` has the response''s `ETag`.'
        '405':
          $ref: '#/components/responses/Problem405'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
  /metrics:
    get:
      tags: [running]
      operationId: getMetrics
      summary: Get Prometheus metrics
      description: Returns request counts, latencies and cache counts in Prometheus's text format, summed
        over this instance's workers. Scrape each instance directly. To check only that the service is
        up, use `getHealth`.
      responses:
        '200':
          description: OK
          content:
            text/plain:
              schema:
                type: string
              example: |
                # HELP wordlane_requests_total Requests handled.
                # TYPE wordlane_requests_total counter
          headers:
            ETag:
              description: For `If-None-Match`.
              schema:
                type: string
            X-Request-ID:
              description: Identifies this request in the log.
              schema:
                type: string
        '304':
          description: '`If-None-Match` has the response''s `ETag`.'
        '401':
          $ref: '#/components/responses/Problem401'
        '405':
          $ref: '#/components/responses/Problem405'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
components:
  schemas:
    Advice:
      type: object
      properties:
        lexicon:
          type: string
        advice:
          type: string
          enum: [take, draw]
        take:
          $ref: '#/components/schemas/Hand'
        draw:
          $ref: '#/components/schemas/Draw'
      required: [advice, draw, lexicon, take]
    BestHand:
      type: object
      properties:
        card_count:
          type: integer
        value:
          type: integer
          description: The highest total of a hand of this size that uses every card; 0 if there is none.
        laid:
          type: array
          items:
            $ref: '#/components/schemas/Laid'
      required: [card_count, laid, value]
    BoardRequest:
      type: object
      properties:
        lexicon:
          description: The word list, which also decides the language and so the letters and the bag.
            The default is `en-2026`, unless the operator has chosen another.
          type: string
          maxLength: 200
        family_safe:
          description: Reject offensive words, and mask them wherever they are shown. The default is true,
            unless the operator has turned it off.
          type: boolean
        allow:
          type: array
          description: Words to accept in this call; wins over `family_safe`.
          maxItems: 10000
          items:
            type: string
            maxLength: 64
        deny:
          type: array
          description: Words to refuse; wins over `allow`.
          maxItems: 10000
          items:
            type: string
            maxLength: 64
        min_length:
          default: 2
          description: The fewest tiles in a word. At 1, one-letter words such as `a` and `i` count.
          type: integer
          minimum: 1
          maximum: 5
        racks:
          type: array
          description: Give this or `seed`.
          minItems: 10
          maxItems: 10
          items:
            description: 'Ten tiles in any case. A blank is `_`, `?`, `*` or `.`, two at most; in a URL
              write `_`. Spaces, line breaks, commas and hyphens are ignored. A tile of several letters
              goes in brackets: `[ch]`.'
            type: string
            maxLength: 1000
        seed:
          description: Any name for a deal. It is case-sensitive.
          type: string
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]{1,64}$
      additionalProperties: false
    BowlingBoard:
      type: object
      properties:
        lexicon:
          type: string
        min_length:
          type: integer
        best_total:
          type: integer
        strikes:
          type: integer
          description: The number of racks whose best play is a strike.
        spares:
          type: integer
          description: The number of racks whose best play is a spare.
        everyday_total:
          type: integer
          description: The best total in everyday words alone.
        everyday_strikes:
          type: integer
          description: The number of strikes in everyday words alone.
        everyday_spares:
          type: integer
          description: The number of spares in everyday words alone.
        seed:
          type: [string, 'null']
          description: The seed that deals these racks. Null with `racks` or `hide`.
        racks:
          type: array
          items:
            type: string
        standard_bag:
          type: boolean
          description: True if all the racks can be drawn from one bag.
        extra:
          type: string
          description: The board's tiles that one bag does not hold, sorted.
        missing:
          type: string
          description: The bag's tiles that are not on the board, sorted. A bag of 102 leaves two.
        hidden:
          type: array
          items:
            $ref: '#/components/schemas/Hidden'
          description: Where each play in `hide` was put, in the same order.
        layouts:
          type: array
          items:
            type: string
          description: The racks in the order to show them, in rows of 4, 3, 2 and 1. With `family_safe`,
            one that would spell an offensive word along a row is in another order.
      required: [extra, hidden, layouts, lexicon, min_length, missing, racks, seed, standard_bag]
    BowlingCorrection:
      type: object
      properties:
        id:
          description: The entrant, as the file names them.
          type: string
          maxLength: 200
        row:
          description: Chooses one of their entries; the default is their latest. A row that was set aside
            becomes an entry.
          type: integer
          minimum: 1
          maximum: 10000000
        file:
          description: The name of the row's file, if several were sent.
          type: string
          maxLength: 250
        name:
          description: A new name for the entry.
          type: string
          maxLength: 200
        drop:
          description: Remove the entry.
          type: boolean
        frames:
          description: Each changed frame's number, from 1, and its text.
          type: object
          additionalProperties:
            type: string
            maxLength: 1000
          maxProperties: 10
      required: [id]
      additionalProperties: false
    BowlingDeal:
      type: object
      properties:
        lexicon:
          type: string
        min_length:
          type: integer
        seed:
          type: string
        racks:
          type: array
          items:
            type: string
        best_total:
          type: integer
        strikes:
          type: integer
          description: The number of racks whose best play is a strike.
        spares:
          type: integer
          description: The number of racks whose best play is a spare.
        everyday_total:
          type: integer
          description: The best total in everyday words alone.
        everyday_strikes:
          type: integer
          description: The number of strikes in everyday words alone.
        everyday_spares:
          type: integer
          description: The number of spares in everyday words alone.
        layouts:
          type: array
          items:
            type: string
          description: The racks in the order to show them, in rows of 4, 3, 2 and 1. With `family_safe`,
            one that would spell an offensive word along a row is in another order.
      required: [best_total, everyday_spares, everyday_strikes, everyday_total, layouts, lexicon, min_length,
        racks, seed, spares, strikes]
    BowlingDeals:
      type: object
      properties:
        lexicon:
          type: string
        min_length:
          type: integer
        deals:
          type: array
          items:
            $ref: '#/components/schemas/BowlingDeal'
        next:
          type: integer
          description: Send this as `start` to continue the search.
      required: [deals, lexicon, min_length, next]
    BowlingEntriesRequest:
      type: object
      properties:
        aliases:
          description: Maps each alternative name of an entrant to the name to show.
          type: object
          additionalProperties:
            type: string
            maxLength: 200
          maxProperties: 10000
        exclude:
          type: array
          description: Entrants to leave out of the results.
          maxItems: 10000
          items:
            type: string
            maxLength: 200
        lexicon:
          description: The word list, which also decides the language and so the letters and the bag.
            The default is `en-2026`, unless the operator has chosen another.
          type: string
          maxLength: 200
        family_safe:
          description: Reject offensive words, and mask them wherever they are shown. The default is true,
            unless the operator has turned it off.
          type: boolean
        allow:
          type: array
          description: Words to accept in this call; wins over `family_safe`.
          maxItems: 10000
          items:
            type: string
            maxLength: 64
        deny:
          type: array
          description: Words to refuse; wins over `allow`.
          maxItems: 10000
          items:
            type: string
            maxLength: 64
        duplicates:
          default: all
          description: Which of an entrant's entries are ranked.
          type: string
          enum: [all, first, last, best]
        detail:
          default: false
          description: Add each entry's whole game or hand. For up to 1,000 entries.
          type: boolean
        detail_row:
          description: Add that detail for this `row` only. It works with any number of entries.
          type: integer
          minimum: 1
          maximum: 10000000
        min_length:
          default: 2
          description: The fewest tiles in a word. At 1, one-letter words such as `a` and `i` count.
          type: integer
          minimum: 1
          maximum: 5
        racks:
          type: array
          description: Give this or `seed`.
          minItems: 10
          maxItems: 10
          items:
            description: 'Ten tiles in any case. A blank is `_`, `?`, `*` or `.`, two at most; in a URL
              write `_`. Spaces, line breaks, commas and hyphens are ignored. A tile of several letters
              goes in brackets: `[ch]`.'
            type: string
            maxLength: 1000
        seed:
          description: Any name for a deal. It is case-sensitive.
          type: string
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]{1,64}$
        order:
          default: given
          description: '`longest_first` rolls each frame''s longer word first, as a house rule.'
          type: string
          enum: [given, longest_first]
        entries:
          type: array
          description: An invalid entry gets the status `failed`, and the rest are scored.
          minItems: 1
          maxItems: 50000
          items:
            $ref: '#/components/schemas/BowlingEntry'
        format:
          default: json
          description: '`csv` and `markdown` are tables to publish.'
          type: string
          enum: [json, csv, markdown]
      required: [entries]
      additionalProperties: false
    BowlingEntry:
      type: object
      properties:
        id:
          description: The entrant.
          type: string
          maxLength: 200
        claimed:
          type: [integer, 'null']
          description: The entrant's own total.
        frames:
          type: array
          description: Missing frames at the end are empty.
          maxItems: 10
          items:
            type: array
            description: The player's words, in order. Empty ones are ignored.
            maxItems: 10
            items:
              type: string
              maxLength: 64
      required: [frames, id]
      additionalProperties: false
    BowlingGame:
      type: object
      properties:
        lexicon:
          type: string
        min_length:
          type: integer
        frames:
          type: array
          items:
            $ref: '#/components/schemas/Frame'
        total:
          type: integer
        complete:
          type: boolean
          description: The game has ten frames.
        standard_bag:
          type: boolean
          description: True if all the racks can be drawn from one bag.
      required: [complete, frames, lexicon, min_length, standard_bag, total]
    BowlingImport:
      type: object
      properties:
        lexicon:
          type: string
        min_length:
          type: integer
        best_total:
          type: integer
        count:
          type: integer
          description: The number of entries, including failed ones.
        failed:
          type: integer
        warnings:
          type: array
          items:
            $ref: '#/components/schemas/Caution'
          description: What to check before publishing. A clean file has none.
        rejected_words:
          type: array
          items:
            $ref: '#/components/schemas/RejectedWord'
          description: The words not in the lexicon that `allow` can add, most frequent first.
        allowable_words:
          type: array
          items:
            type: string
          description: The rejected words that the tiles or cards spell, and so would score.
        results:
          type: array
          items:
            $ref: '#/components/schemas/BowlingResult'
          description: One for each entry, in the order sent.
        racks:
          type: array
          items:
            type: string
        standard_bag:
          type: boolean
        columns:
          $ref: '#/components/schemas/Columns'
        sheet:
          type: [string, 'null']
          description: The workbook's sheet that was read.
        sheets:
          type: array
          items:
            type: string
          description: The names of all the workbook's sheets.
        headers:
          type: array
          items:
            type: string
          description: Each column's name, as `id_column` and the other column fields accept it.
        skipped:
          type: array
          items:
            $ref: '#/components/schemas/Skipped'
          description: The first 1,000 rows or messages that were not counted as entries.
      required: [allowable_words, best_total, columns, count, failed, headers, lexicon, min_length, racks,
        rejected_words, results, sheet, sheets, skipped, standard_bag, warnings]
    BowlingLeaderboard:
      type: object
      properties:
        lexicon:
          type: string
        min_length:
          type: integer
        best_total:
          type: integer
        count:
          type: integer
          description: The number of entries, including failed ones.
        failed:
          type: integer
        warnings:
          type: array
          items:
            $ref: '#/components/schemas/Caution'
          description: What to check before publishing. A clean file has none.
        rejected_words:
          type: array
          items:
            $ref: '#/components/schemas/RejectedWord'
          description: The words not in the lexicon that `allow` can add, most frequent first.
        allowable_words:
          type: array
          items:
            type: string
          description: The rejected words that the tiles or cards spell, and so would score.
        results:
          type: array
          items:
            $ref: '#/components/schemas/BowlingResult'
          description: One for each entry, in the order sent.
        racks:
          type: array
          items:
            type: string
        standard_bag:
          type: boolean
      required: [allowable_words, best_total, count, failed, lexicon, min_length, racks, rejected_words,
        results, standard_bag, warnings]
    BowlingResult:
      type: object
      properties:
        row:
          type: integer
          description: The entry's position from 1, or its row or line in the file.
        id:
          type: [string, 'null']
        status:
          type: string
          enum: [scored, superseded, failed]
        total:
          type: [integer, 'null']
        rank:
          type: [integer, 'null']
          description: Ties share a rank.
        claimed:
          type: [integer, 'null']
        claim_correct:
          type: [boolean, 'null']
        error:
          anyOf:
          - $ref: '#/components/schemas/EntryError'
          - type: 'null'
        notes:
          type: array
          items:
            $ref: '#/components/schemas/Note'
        kept:
          type: object
          additionalProperties:
            type: string
          description: 'With `keep_columns`: this row''s cell in each of those columns.'
        read:
          type: array
          items:
            type: array
            items:
              type: string
          description: 'In an import of up to 1,000 entries, or of whole games as text: the words of each
            frame, or of the hand.'
        text:
          type: string
          description: 'In an import of up to 1,000 entries: the start of what it was read from.'
        file:
          type: string
          description: Where several files were sent, the name of the one that has this row.
        rejected:
          type: [array, 'null']
          items:
            $ref: '#/components/schemas/FrameRejection'
        marks:
          type: [array, 'null']
          items:
            type: string
        game:
          anyOf:
          - $ref: '#/components/schemas/Game'
          - type: 'null'
          description: Present only with `detail` or `detail_row`.
      required: [claim_correct, claimed, error, id, marks, notes, rank, rejected, row, status, total]
    Card:
      type: object
      properties:
        card:
          type: string
        points:
          type: integer
        copies:
          type: integer
      required: [card, copies, points]
    Cards:
      type: object
      properties:
        cards:
          type: array
          items:
            $ref: '#/components/schemas/Card'
      required: [cards]
    Caution:
      type: object
      properties:
        code:
          type: string
          description: '`wrong_puzzle`, `not_standard_bag`, `not_one_deck`, `no_id_column`, `empty_round`,
            `repeated_entrants`, `similar_names`, `doubtful_column`, `skipped_row`, `doubtful_row`, `other_sheets`,
            `pasted_text`, `legacy_encoding`, `unreadable_cells`, `shared_name`, `other_tiles`, `uncredited_words`,
            `unread_file`, `late_messages`, `unused_correction`. May gain values.'
        detail:
          type: string
          description: A sentence that tells the competition's organiser what to check.
        rows:
          type: array
          items:
            type: integer
          description: The rows that it is about.
        names:
          type: array
          items:
            type: string
          description: The entrants that it is about.
        remedy:
          $ref: '#/components/schemas/Remedy'
          description: Fields to add to the request if the warning is right.
        words:
          type: array
          items:
            type: string
          description: The words that `detail` mentions.
        correction:
          type: integer
          description: 'For `unused_correction`: its index, from 0.'
      required: [code, detail]
    Challenge:
      type: object
      properties:
        player:
          description: Who laid the word.
          type: string
          maxLength: 200
        word:
          description: The word, as `qu-i-t` or as `quit`. For a word laid twice, give the cards.
          type: string
          maxLength: 64
        by:
          description: Who loses the word's points if it is good. Without one, nobody does.
          type: [string, 'null']
          maxLength: 200
      required: [player, word]
      additionalProperties: false
    CheckedWord:
      type: object
      properties:
        lexicon:
          type: string
        word:
          type: string
        valid:
          type: boolean
        everyday:
          type: boolean
          description: The word is valid, and is one of its language's everyday words (`common` in English).
        definitions:
          type: array
          items:
            $ref: '#/components/schemas/Definition'
          description: 'With `define`: up to three, the most common first. An invalid word has none.'
      required: [everyday, lexicon, valid, word]
    CheckedWords:
      type: object
      properties:
        lexicon:
          type: string
        results:
          type: array
          items:
            $ref: '#/components/schemas/Verdict'
      required: [lexicon, results]
    Columns:
      type: object
      properties:
        id:
          type: [string, 'null']
          description: The column of names, or two joined by ` + `. Null if row numbers are used.
        claimed:
          type: [string, 'null']
        words:
          type: array
          items:
            type: string
      required: [claimed, id, words]
    Computer:
      type: object
      properties:
        seat:
          description: The player's position at the table, from 0.
          type: integer
          minimum: 0
          maximum: 7
        level:
          default: hard
          description: '`hard` plays for the bonuses too, `medium` in everyday words, and `easy` in short
            ones.'
          type: string
          enum: [easy, medium, hard]
      required: [seat]
      additionalProperties: false
    DealtHand:
      type: object
      properties:
        cards:
          type: array
          items:
            type: string
        best_total:
          type: integer
          description: The best score with no discard.
      required: [best_total, cards]
    Definition:
      type: object
      properties:
        lemma:
          type: string
          description: 'The word that is defined: `goose`, for `geese`.'
        part_of_speech:
          type: [string, 'null']
          description: '`noun`, `verb`, `adjective` or `adverb`. For a function word, it may also be `pronoun`,
            `determiner`, `preposition`, `conjunction`, `interjection` or `auxiliary verb`. Null for a
            definition from an operator''s word list.'
        text:
          type: string
      required: [lemma, part_of_speech, text]
    Draw:
      type: object
      properties:
        go_out_probability:
          type: number
        expected_score:
          type: number
        outs:
          type: array
          items:
            $ref: '#/components/schemas/Out'
          description: The unseen cards that let the hand go out.
      required: [expected_score, go_out_probability, outs]
    EntryError:
      type: object
      properties:
        code:
          type: string
          description: '`invalid_entry`. May gain values.'
        detail:
          type: string
      required: [code, detail]
    FallenWord:
      type: object
      properties:
        index:
          type: integer
          description: The word's position, from 0, among the words sent.
        word:
          type: string
        reason:
          type: string
          description: '`too_many_words`, `too_short`, `not_in_lexicon`, `offensive`, `not_in_rack`, `not_in_hand`.
            May gain values.'
        cards:
          type: array
          items:
            type: string
          description: The word's cards, which are also listed in `unused`.
      required: [cards, index, reason, word]
    Fault:
      type: object
      properties:
        pointer:
          type: string
          description: A JSON pointer into the body.
        parameter:
          type: string
          description: A parameter of the path or query.
        detail:
          type: string
        parts:
          type: array
          items:
            $ref: '#/components/schemas/MessagePart'
          description: '`detail` split into parts, so that a front end can reword the field names and
            hints in it.'
      required: [detail]
    FoundWords:
      type: object
      properties:
        lexicon:
          type: string
        total_count:
          type: integer
        words:
          type: array
          items:
            type: string
      required: [lexicon, total_count, words]
    Frame:
      type: object
      properties:
        rack:
          type: string
          description: The tiles in the order given, with `_` for a blank and brackets as in `[ch]`.
        words:
          type: array
          items:
            type: string
          description: The accepted words.
        rolls:
          type: array
          items:
            type: integer
        pins:
          type: integer
        classification:
          type: string
          enum: [strike, spare, open]
        mark:
          type: string
          description: 'As on a score sheet: `X`, `7/`, `54`, `6-`, `--`.'
        blanks:
          type: array
          items:
            type: string
          description: The tiles that blanks stand for, sorted.
        unused:
          type: string
          description: The leftover tiles, sorted, and written as a rack is.
        rejected:
          type: array
          items:
            $ref: '#/components/schemas/Rejection'
        bonus:
          type: integer
        score:
          type: integer
        running_total:
          type: integer
        pending:
          type: boolean
          description: True if its bonus needs a roll that has not been played, so it may still rise.
        wraps:
          type: boolean
          description: True if its bonus uses a roll from the start of the game.
      required: [blanks, bonus, classification, mark, pending, pins, rack, rejected, rolls, running_total,
        score, unused, words, wraps]
    FrameRejection:
      type: object
      properties:
        index:
          type: integer
          description: The word's position, from 0, among the words sent.
        word:
          type: string
        reason:
          type: string
          description: '`too_many_words`, `too_short`, `not_in_lexicon`, `offensive`, `not_in_rack`, `not_in_hand`.
            May gain values.'
        frame:
          type: integer
          description: The frame's number, from 1.
        missing:
          type: string
          description: 'For `not_in_rack`: the word''s tiles that are not among those left in the rack,
            sorted, and written as a rack is.'
      required: [frame, index, reason, word]
    FrameRequest:
      type: object
      properties:
        lexicon:
          description: The word list, which also decides the language and so the letters and the bag.
            The default is `en-2026`, unless the operator has chosen another.
          type: string
          maxLength: 200
        family_safe:
          description: Reject offensive words, and mask them wherever they are shown. The default is true,
            unless the operator has turned it off.
          type: boolean
        allow:
          type: array
          description: Words to accept in this call; wins over `family_safe`.
          maxItems: 10000
          items:
            type: string
            maxLength: 64
        deny:
          type: array
          description: Words to refuse; wins over `allow`.
          maxItems: 10000
          items:
            type: string
            maxLength: 64
        min_length:
          default: 2
          description: The fewest tiles in a word. At 1, one-letter words such as `a` and `i` count.
          type: integer
          minimum: 1
          maximum: 5
        rack:
          description: 'Ten tiles in any case. A blank is `_`, `?`, `*` or `.`, two at most; in a URL
            write `_`. Spaces, line breaks, commas and hyphens are ignored. A tile of several letters
            goes in brackets: `[ch]`.'
          type: string
          maxLength: 1000
        words:
          type: array
          description: The player's words, in order. Empty ones are ignored.
          maxItems: 10
          items:
            type: string
            maxLength: 64
      required: [rack, words]
      additionalProperties: false
    Game:
      type: object
      properties:
        frames:
          type: array
          items:
            $ref: '#/components/schemas/Frame'
        total:
          type: integer
        complete:
          type: boolean
          description: The game has ten frames.
        standard_bag:
          type: boolean
          description: True if all the racks can be drawn from one bag.
      required: [complete, frames, standard_bag, total]
    GameRequest:
      type: object
      properties:
        title:
          description: A heading for the picture. A picture never shows its seed unless you put it here.
            A PNG refuses a character that its font lacks, such as a Chinese one.
          type: string
          maxLength: 60
        lexicon:
          description: The word list, which also decides the language and so the letters and the bag.
            The default is `en-2026`, unless the operator has chosen another.
          type: string
          maxLength: 200
        family_safe:
          description: Reject offensive words, and mask them wherever they are shown. The default is true,
            unless the operator has turned it off.
          type: boolean
        allow:
          type: array
          description: Words to accept in this call; wins over `family_safe`.
          maxItems: 10000
          items:
            type: string
            maxLength: 64
        deny:
          type: array
          description: Words to refuse; wins over `allow`.
          maxItems: 10000
          items:
            type: string
            maxLength: 64
        min_length:
          default: 2
          description: The fewest tiles in a word. At 1, one-letter words such as `a` and `i` count.
          type: integer
          minimum: 1
          maximum: 5
        frames:
          type: array
          description: Each needs its `rack`, unless there is a `seed`.
          maxItems: 10
          items:
            $ref: '#/components/schemas/PlayedFrame'
        seed:
          description: Any name for a deal. It is case-sensitive.
          type: string
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]{1,64}$
        spoilers:
          default: true
          description: If false, a sheet has only marks and totals, and no words or racks.
          type: boolean
      additionalProperties: false
    Hand:
      type: object
      properties:
        laid:
          type: array
          items:
            $ref: '#/components/schemas/Laid'
        discard:
          type: [string, 'null']
        unused:
          type: array
          items:
            type: string
          description: The cards left over, sorted.
        points:
          type: integer
          description: The points of the cards in words.
        penalty:
          type: integer
          description: The points of the cards left over.
        net:
          type: integer
        score:
          type: integer
          description: '`net`, but never below 0.'
        goes_out:
          type: boolean
        fits_deck:
          type: boolean
          description: True if one deck has all these cards.
      required: [discard, fits_deck, goes_out, laid, net, penalty, points, score, unused]
    HandRequest:
      type: object
      properties:
        lexicon:
          description: The word list, which also decides the language and so the letters and the bag.
            The default is `en-2026`, unless the operator has chosen another.
          type: string
          maxLength: 200
        family_safe:
          description: Reject offensive words, and mask them wherever they are shown. The default is true,
            unless the operator has turned it off.
          type: boolean
        allow:
          type: array
          description: Words to accept in this call; wins over `family_safe`.
          maxItems: 10000
          items:
            type: string
            maxLength: 64
        deny:
          type: array
          description: Words to refuse; wins over `allow`.
          maxItems: 10000
          items:
            type: string
            maxLength: 64
        cards:
          type: array
          description: The cards held after discarding.
          minItems: 2
          maxItems: 10
          items:
            description: A letter, or `cl`, `er`, `in`, `qu` or `th`, in any case.
            type: string
            maxLength: 200
        words:
          type: array
          description: The player's words, in order. Empty ones are ignored.
          maxItems: 10
          items:
            type: string
            maxLength: 64
        laid:
          type: array
          description: Ignored, so that a hand from `rounds/replay` can be sent as it is.
          maxItems: 10
          items:
            type: string
            maxLength: 64
        left:
          type: array
          description: Ignored, so that a hand from `rounds/replay` can be sent as it is.
          maxItems: 30
          items:
            type: string
            maxLength: 64
      required: [cards, words]
      additionalProperties: false
    Health:
      type: object
      properties:
        status:
          type: string
          enum: [ok]
        cache:
          type: string
          enum: [memory, redis, redis_down]
        cache_error:
          type: [string, 'null']
          description: What is wrong with Redis.
      required: [cache, cache_error, status]
    Hidden:
      type: object
      properties:
        frame:
          type: integer
          description: The frame's number, from 1.
        words:
          type: array
          items:
            type: string
      required: [frame, words]
    Hint:
      type: object
      properties:
        lexicon:
          type: string
        min_length:
          type: integer
        classification:
          type: string
          enum: [strike, spare, open]
        rolls:
          type: array
          items:
            type: integer
        patterns:
          type: array
          items:
            type: string
          description: For each word, its first tiles, as in `[ch]o`, and a `_` for each other.
        clues:
          type: array
          items:
            type: [string, 'null']
          description: For each word, a definition that does not give it away, or null.
      required: [classification, clues, lexicon, min_length, patterns, rolls]
    Illegal:
      type: object
      properties:
        index:
          type: integer
          description: The move's place, from 0.
        reason:
          type: string
          description: '`not_in_hand`, `does_not_go_out`, `unfinished_move`, `round_over`, `offensive`.
            May gain values.'
        detail:
          type: string
          description: A sentence for the player.
      required: [detail, index, reason]
    IllegalSolitaireMove:
      type: object
      properties:
        index:
          type: integer
          description: The move's position in `moves`, from 0.
        reason:
          type: string
          description: '`empty_pile`, `repeated_pile`, `too_short`, `not_in_lexicon`, `offensive`, `place_not_empty`,
            `only_card`. May gain values.'
        detail:
          type: string
          description: A sentence for the player.
      required: [detail, index, reason]
    JudgedHand:
      type: object
      properties:
        laid:
          type: array
          items:
            $ref: '#/components/schemas/Laid'
        discard:
          type: [string, 'null']
        unused:
          type: array
          items:
            type: string
          description: The cards left over, sorted.
        points:
          type: integer
          description: The points of the cards in words.
        penalty:
          type: integer
          description: The points of the cards left over.
        net:
          type: integer
        score:
          type: integer
          description: '`net`, but never below 0.'
        goes_out:
          type: boolean
        fits_deck:
          type: boolean
          description: True if one deck has all these cards.
        rejected:
          type: array
          items:
            $ref: '#/components/schemas/Rejection'
      required: [discard, fits_deck, goes_out, laid, net, penalty, points, rejected, score, unused]
    Laid:
      type: object
      properties:
        word:
          type: string
        cards:
          type: array
          items:
            type: string
        points:
          type: integer
      required: [cards, points, word]
    Languages:
      type: object
      properties:
        languages:
          type: array
          items:
            $ref: '#/components/schemas/ListedLanguage'
      required: [languages]
    LengthStats:
      type: object
      properties:
        length:
          type: integer
        word_count:
          type: integer
        playable:
          type: integer
          description: Words worth more than 0.
        min:
          type: integer
        q1:
          type: number
          description: Quartiles are interpolated linearly over all words, zeros included.
        median:
          type: number
        q3:
          type: number
        max:
          type: integer
        top_words:
          type: array
          items:
            $ref: '#/components/schemas/Value'
          description: Every word that reaches `max`, alphabetically; none when it is 0.
      required: [length, max, median, min, playable, q1, q3, top_words, word_count]
    Lexicon:
      type: object
      properties:
        name:
          type: string
        language:
          type: string
          description: Its language's code.
        word_count:
          type: integer
        sha256:
          type: string
          description: The checksum of the sorted words, each followed by a line feed.
        source:
          type: [string, 'null']
          description: Null for an operator's own lexicon.
        license:
          type: [string, 'null']
          description: Null for an operator's own lexicon.
        default:
          type: boolean
        skipped:
          type: integer
          description: The number of lines in an operator's file that gave no word.
        has_offensive_list:
          type: boolean
          description: If false, `family_safe` filters nothing in this lexicon.
        has_everyday_list:
          type: boolean
          description: If false, none of its words is an everyday word.
      required: [default, has_everyday_list, has_offensive_list, language, license, name, sha256, skipped,
        source, word_count]
    Lexicons:
      type: object
      properties:
        lexicons:
          type: array
          items:
            $ref: '#/components/schemas/Lexicon'
      required: [lexicons]
    ListedLanguage:
      type: object
      properties:
        code:
          type: string
        name:
          type: string
        tiles:
          type: array
          items:
            $ref: '#/components/schemas/TileCount'
          description: In dealing order, with the blank last.
        lexicons:
          type: array
          items:
            type: string
          description: The names of the lexicons that use these tiles.
        folding:
          type: object
          additionalProperties:
            type: string
          description: What the common lower-case letters that are not tiles are read as, such as `é`
            as `e`. It lets a client preview input; the service folds every word itself.
      required: [code, folding, lexicons, name, tiles]
    MessagePart:
      type: object
      properties:
        text:
          type: string
        field:
          type: boolean
          description: The text is the name of one of the request's fields.
        hint:
          type: string
          description: '`url`, `allow`. May gain values.'
        fact:
          type: string
          description: '`round`, `player`, `word`, `spelling`, `card`, `count`, `size`. May gain values.'
      required: [text]
    Move:
      type: object
      properties:
        draw:
          type: string
          enum: [stock, discard]
        discard:
          description: A letter, or `cl`, `er`, `in`, `qu` or `th`, in any case.
          type: string
          maxLength: 200
        words:
          type: array
          description: The player's words, in order. Empty ones are ignored.
          maxItems: 10
          items:
            type: string
            maxLength: 64
        call:
          description: 'After 100 moves with nobody out: lay down without going out.'
          type: boolean
      required: [draw]
      additionalProperties: false
    NextRound:
      type: object
      properties:
        size:
          type: integer
          description: The cards to deal to each player.
        lead:
          type: string
          description: The player who moves first.
      required: [lead, size]
    Note:
      type: object
      properties:
        code:
          type: string
          description: '`swap_gains`, `fits_other_frame`, `wrong_puzzle`, `ignored_text`, `blank_filled`,
            `blank_unclear`, `frames_inferred`, `frames_unclear`, `corrected`. May gain values.'
        detail:
          type: string
        frame:
          type: integer
          description: The frame's number, from 1.
      required: [code, detail]
    Option:
      type: object
      properties:
        rolls:
          type: array
          items:
            type: integer
        words:
          type: array
          items:
            type: string
      required: [rolls, words]
    Out:
      type: object
      properties:
        card:
          type: string
        copies:
          type: integer
          description: How many copies of the card have not been seen.
      required: [card, copies]
    Play:
      type: object
      properties:
        rack:
          type: string
          description: The tiles in the order given, with `_` for a blank and brackets as in `[ch]`.
        words:
          type: array
          items:
            type: string
          description: The accepted words.
        rolls:
          type: array
          items:
            type: integer
        pins:
          type: integer
        classification:
          type: string
          enum: [strike, spare, open]
        mark:
          type: string
          description: 'As on a score sheet: `X`, `7/`, `54`, `6-`, `--`.'
        blanks:
          type: array
          items:
            type: string
          description: The tiles that blanks stand for, sorted.
        unused:
          type: string
          description: The leftover tiles, sorted, and written as a rack is.
      required: [blanks, classification, mark, pins, rack, rolls, unused, words]
    PlayTurnRequest:
      type: object
      properties:
        lexicon:
          description: The word list, which also decides the language and so the letters and the bag.
            The default is `en-2026`, unless the operator has chosen another.
          type: string
          maxLength: 200
        family_safe:
          description: Reject offensive words, and mask them wherever they are shown. The default is true,
            unless the operator has turned it off.
          type: boolean
        allow:
          type: array
          description: Words to accept in this call; wins over `family_safe`.
          maxItems: 10000
          items:
            type: string
            maxLength: 64
        deny:
          type: array
          description: Words to refuse; wins over `allow`.
          maxItems: 10000
          items:
            type: string
            maxLength: 64
        cards:
          type: array
          description: The hand before drawing if `top_discard` is given, and otherwise after.
          minItems: 3
          maxItems: 11
          items:
            description: A letter, or `cl`, `er`, `in`, `qu` or `th`, in any case.
            type: string
            maxLength: 200
        top_discard:
          description: A letter, or `cl`, `er`, `in`, `qu` or `th`, in any case.
          type: string
          maxLength: 200
        seen:
          type: array
          description: Other cards that cannot be drawn.
          maxItems: 118
          items:
            description: A letter, or `cl`, `er`, `in`, `qu` or `th`, in any case.
            type: string
            maxLength: 200
        players:
          default: 2
          type: integer
          minimum: 1
          maximum: 8
        bonuses:
          type: array
          description: By default both for three or more players, `longest_word` for two, and none for
            one.
          maxItems: 10
          items:
            type: string
            enum: [most_words, longest_word]
        rivals:
          type: array
          description: The accepted words of each player who has laid down. With any, this is a final
            turn.
          maxItems: 7
          items:
            type: array
            description: The player's words, in order. Empty ones are ignored.
            maxItems: 10
            items:
              type: string
              maxLength: 64
        level:
          default: hard
          description: '`hard` plays for the bonuses too, `medium` in everyday words, and `easy` in short
            ones.'
          type: string
          enum: [easy, medium, hard]
      required: [cards]
      additionalProperties: false
    PlayedFrame:
      type: object
      properties:
        rack:
          description: 'Ten tiles in any case. A blank is `_`, `?`, `*` or `.`, two at most; in a URL
            write `_`. Spaces, line breaks, commas and hyphens are ignored. A tile of several letters
            goes in brackets: `[ch]`.'
          type: string
          maxLength: 1000
        words:
          type: array
          description: The player's words, in order. Empty ones are ignored.
          maxItems: 10
          items:
            type: string
            maxLength: 64
      required: [words]
      additionalProperties: false
    PlayedHand:
      type: object
      properties:
        cards:
          type: array
          description: The cards held after discarding.
          minItems: 2
          maxItems: 10
          items:
            description: A letter, or `cl`, `er`, `in`, `qu` or `th`, in any case.
            type: string
            maxLength: 200
        words:
          type: array
          description: The player's words, in order. Empty ones are ignored.
          maxItems: 10
          items:
            type: string
            maxLength: 64
        laid:
          type: array
          description: Ignored, so that a hand from `rounds/replay` can be sent as it is.
          maxItems: 10
          items:
            type: string
            maxLength: 64
        left:
          type: array
          description: Ignored, so that a hand from `rounds/replay` can be sent as it is.
          maxItems: 30
          items:
            type: string
            maxLength: 64
        challenge_penalty:
          default: 0
          description: Points lost by challenging a good word.
          type: integer
          minimum: 0
          maximum: 1000000000000
      required: [cards, words]
      additionalProperties: false
    PlayedRound:
      type: object
      properties:
        hands:
          type: array
          description: One for each player, in their order.
          minItems: 1
          maxItems: 8
          items:
            $ref: '#/components/schemas/PlayedHand'
      required: [hands]
      additionalProperties: false
    PlayedTurn:
      type: object
      properties:
        lexicon:
          type: string
        draw:
          type: [string, 'null']
          description: 'With `top_discard`: `stock` or `discard`.'
        play:
          anyOf:
          - $ref: '#/components/schemas/Hand'
          - type: 'null'
          description: The play, if no `top_discard` was given. `laid` is empty if no cards are laid.
      required: [draw, lexicon, play]
    Problem:
      type: object
      properties:
        type:
          type: string
        title:
          type: string
        status:
          type: integer
        detail:
          type: string
          description: A sentence that says what is wrong and how to fix it.
        code:
          type: string
          description: For programs to act on. May gain values.
        errors:
          type: array
          items:
            $ref: '#/components/schemas/Fault'
        headers:
          type: array
          items:
            type: string
          description: A file's first 60 column headers, if columns must be chosen.
        parts:
          type: array
          items:
            $ref: '#/components/schemas/MessagePart'
          description: '`detail` split into parts, so that a front end can reword the field names and
            hints in it.'
      required: [code, detail, status, title, type]
    QuiddlerCorrection:
      type: object
      properties:
        id:
          description: The entrant, as the file names them.
          type: string
          maxLength: 200
        row:
          description: Chooses one of their entries; the default is their latest. A row that was set aside
            becomes an entry.
          type: integer
          minimum: 1
          maximum: 10000000
        file:
          description: The name of the row's file, if several were sent.
          type: string
          maxLength: 250
        name:
          description: A new name for the entry.
          type: string
          maxLength: 200
        drop:
          description: Remove the entry.
          type: boolean
        words:
          description: The entry's new text.
          type: string
          maxLength: 1000
      required: [id]
      additionalProperties: false
    QuiddlerDeal:
      type: object
      properties:
        lexicon:
          type: string
        seed:
          type: string
        hands:
          type: array
          items:
            $ref: '#/components/schemas/DealtHand'
        top_discard:
          type: string
        stock:
          type: array
          items:
            type: string
          description: In drawing order.
      required: [hands, lexicon, seed, stock, top_discard]
    QuiddlerEntriesRequest:
      type: object
      properties:
        aliases:
          description: Maps each alternative name of an entrant to the name to show.
          type: object
          additionalProperties:
            type: string
            maxLength: 200
          maxProperties: 10000
        exclude:
          type: array
          description: Entrants to leave out of the results.
          maxItems: 10000
          items:
            type: string
            maxLength: 200
        lexicon:
          description: The word list, which also decides the language and so the letters and the bag.
            The default is `en-2026`, unless the operator has chosen another.
          type: string
          maxLength: 200
        family_safe:
          description: Reject offensive words, and mask them wherever they are shown. The default is true,
            unless the operator has turned it off.
          type: boolean
        allow:
          type: array
          description: Words to accept in this call; wins over `family_safe`.
          maxItems: 10000
          items:
            type: string
            maxLength: 64
        deny:
          type: array
          description: Words to refuse; wins over `allow`.
          maxItems: 10000
          items:
            type: string
            maxLength: 64
        duplicates:
          default: all
          description: Which of an entrant's entries are ranked.
          type: string
          enum: [all, first, last, best]
        detail:
          default: false
          description: Add each entry's whole game or hand. For up to 1,000 entries.
          type: boolean
        detail_row:
          description: Add that detail for this `row` only. It works with any number of entries.
          type: integer
          minimum: 1
          maximum: 10000000
        cards:
          type: array
          description: Give this or `seed`.
          minItems: 2
          maxItems: 10
          items:
            description: A letter, or `cl`, `er`, `in`, `qu` or `th`, in any case.
            type: string
            maxLength: 200
        seed:
          description: Any name for a deal. It is case-sensitive.
          type: string
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]{1,64}$
        size:
          default: 10
          description: Cards in a dealt hand.
          type: integer
          minimum: 3
          maximum: 10
        entries:
          type: array
          description: An invalid entry gets the status `failed`, and the rest are scored.
          minItems: 1
          maxItems: 50000
          items:
            $ref: '#/components/schemas/QuiddlerEntry'
        format:
          default: json
          description: '`csv` and `markdown` are tables to publish.'
          type: string
          enum: [json, csv, markdown]
      required: [entries]
      additionalProperties: false
    QuiddlerEntry:
      type: object
      properties:
        id:
          description: The entrant.
          type: string
          maxLength: 200
        claimed:
          type: [integer, 'null']
          description: The entrant's own total.
        words:
          type: array
          description: The player's words, in order. Empty ones are ignored.
          maxItems: 10
          items:
            type: string
            maxLength: 64
      required: [id, words]
      additionalProperties: false
    QuiddlerGame:
      type: object
      properties:
        lexicon:
          type: string
        rounds:
          type: array
          items:
            $ref: '#/components/schemas/Round'
        standings:
          type: array
          items:
            $ref: '#/components/schemas/Standing'
          description: Best first. Ties share a rank.
        complete:
          type: boolean
          description: True if the game has all eight rounds.
        bonuses:
          type: array
          items:
            type: string
            enum: [most_words, longest_word]
          description: The bonuses that were in play.
      required: [bonuses, complete, lexicon, rounds, standings]
    QuiddlerGameRequest:
      type: object
      properties:
        lexicon:
          description: The word list, which also decides the language and so the letters and the bag.
            The default is `en-2026`, unless the operator has chosen another.
          type: string
          maxLength: 200
        family_safe:
          description: Reject offensive words, and mask them wherever they are shown. The default is true,
            unless the operator has turned it off.
          type: boolean
        allow:
          type: array
          description: Words to accept in this call; wins over `family_safe`.
          maxItems: 10000
          items:
            type: string
            maxLength: 64
        deny:
          type: array
          description: Words to refuse; wins over `allow`.
          maxItems: 10000
          items:
            type: string
            maxLength: 64
        players:
          type: array
          description: Distinct names.
          minItems: 1
          maxItems: 8
          items:
            type: string
            maxLength: 200
        rounds:
          type: array
          description: The first has hands of 3 cards, the next 4 ...
          minItems: 1
          maxItems: 8
          items:
            $ref: '#/components/schemas/PlayedRound'
        bonuses:
          type: array
          description: By default both for three or more players, `longest_word` for two, and none for
            one.
          maxItems: 10
          items:
            type: string
            enum: [most_words, longest_word]
      required: [players, rounds]
      additionalProperties: false
    QuiddlerImport:
      type: object
      properties:
        lexicon:
          type: string
        best_total:
          type: integer
        count:
          type: integer
          description: The number of entries, including failed ones.
        failed:
          type: integer
        warnings:
          type: array
          items:
            $ref: '#/components/schemas/Caution'
          description: What to check before publishing. A clean file has none.
        rejected_words:
          type: array
          items:
            $ref: '#/components/schemas/RejectedWord'
          description: The words not in the lexicon that `allow` can add, most frequent first.
        allowable_words:
          type: array
          items:
            type: string
          description: The rejected words that the tiles or cards spell, and so would score.
        results:
          type: array
          items:
            $ref: '#/components/schemas/QuiddlerResult'
          description: One for each entry, in the order sent.
        cards:
          type: array
          items:
            type: string
        fits_deck:
          type: boolean
        columns:
          $ref: '#/components/schemas/Columns'
        sheet:
          type: [string, 'null']
          description: The workbook's sheet that was read.
        sheets:
          type: array
          items:
            type: string
          description: The names of all the workbook's sheets.
        headers:
          type: array
          items:
            type: string
          description: Each column's name, as `id_column` and the other column fields accept it.
        skipped:
          type: array
          items:
            $ref: '#/components/schemas/Skipped'
          description: The first 1,000 rows or messages that were not counted as entries.
      required: [allowable_words, best_total, cards, columns, count, failed, fits_deck, headers, lexicon,
        rejected_words, results, sheet, sheets, skipped, warnings]
    QuiddlerLeaderboard:
      type: object
      properties:
        lexicon:
          type: string
        best_total:
          type: integer
        count:
          type: integer
          description: The number of entries, including failed ones.
        failed:
          type: integer
        warnings:
          type: array
          items:
            $ref: '#/components/schemas/Caution'
          description: What to check before publishing. A clean file has none.
        rejected_words:
          type: array
          items:
            $ref: '#/components/schemas/RejectedWord'
          description: The words not in the lexicon that `allow` can add, most frequent first.
        allowable_words:
          type: array
          items:
            type: string
          description: The rejected words that the tiles or cards spell, and so would score.
        results:
          type: array
          items:
            $ref: '#/components/schemas/QuiddlerResult'
          description: One for each entry, in the order sent.
        cards:
          type: array
          items:
            type: string
        fits_deck:
          type: boolean
      required: [allowable_words, best_total, cards, count, failed, fits_deck, lexicon, rejected_words,
        results, warnings]
    QuiddlerResult:
      type: object
      properties:
        row:
          type: integer
          description: The entry's position from 1, or its row or line in the file.
        id:
          type: [string, 'null']
        status:
          type: string
          enum: [scored, superseded, failed]
        total:
          type: [integer, 'null']
        rank:
          type: [integer, 'null']
          description: Ties share a rank.
        claimed:
          type: [integer, 'null']
        claim_correct:
          type: [boolean, 'null']
        error:
          anyOf:
          - $ref: '#/components/schemas/EntryError'
          - type: 'null'
        notes:
          type: array
          items:
            $ref: '#/components/schemas/Note'
        kept:
          type: object
          additionalProperties:
            type: string
          description: 'With `keep_columns`: this row''s cell in each of those columns.'
        read:
          type: array
          items:
            type: array
            items:
              type: string
          description: 'In an import of up to 1,000 entries, or of whole games as text: the words of each
            frame, or of the hand.'
        text:
          type: string
          description: 'In an import of up to 1,000 entries: the start of what it was read from.'
        file:
          type: string
          description: Where several files were sent, the name of the one that has this row.
        rejected:
          type: [array, 'null']
          items:
            $ref: '#/components/schemas/Rejection'
        hand:
          anyOf:
          - $ref: '#/components/schemas/JudgedHand'
          - type: 'null'
          description: Present only with `detail` or `detail_row`.
      required: [claim_correct, claimed, error, id, notes, rank, rejected, row, status, total]
    RackWords:
      type: object
      properties:
        lexicon:
          type: string
        min_length:
          type: integer
        total_count:
          type: integer
        words:
          type: array
          items:
            type: string
      required: [lexicon, min_length, total_count, words]
    RacksRequest:
      type: object
      properties:
        lexicon:
          description: The word list, which also decides the language and so the letters and the bag.
            The default is `en-2026`, unless the operator has chosen another.
          type: string
          maxLength: 200
        family_safe:
          description: Reject offensive words, and mask them wherever they are shown. The default is true,
            unless the operator has turned it off.
          type: boolean
        allow:
          type: array
          description: Words to accept in this call; wins over `family_safe`.
          maxItems: 10000
          items:
            type: string
            maxLength: 64
        deny:
          type: array
          description: Words to refuse; wins over `allow`.
          maxItems: 10000
          items:
            type: string
            maxLength: 64
        min_length:
          default: 2
          description: The fewest tiles in a word. At 1, one-letter words such as `a` and `i` count.
          type: integer
          minimum: 1
          maximum: 5
        racks:
          type: array
          minItems: 1
          maxItems: 10000
          items:
            description: 'Ten tiles in any case. A blank is `_`, `?`, `*` or `.`, two at most; in a URL
              write `_`. Spaces, line breaks, commas and hyphens are ignored. A tile of several letters
              goes in brackets: `[ch]`.'
            type: string
            maxLength: 1000
      required: [racks]
      additionalProperties: false
    RankedWords:
      type: object
      properties:
        lexicon:
          type: string
        total_count:
          type: integer
        results:
          type: array
          items:
            $ref: '#/components/schemas/Value'
      required: [lexicon, results, total_count]
    ReadFrame:
      type: object
      properties:
        lexicon:
          type: string
        min_length:
          type: integer
        rack:
          type: string
          description: The tiles in the order given, with `_` for a blank and brackets as in `[ch]`.
        words:
          type: array
          items:
            type: string
          description: The accepted words.
        rolls:
          type: array
          items:
            type: integer
        pins:
          type: integer
        classification:
          type: string
          enum: [strike, spare, open]
        mark:
          type: string
          description: 'As on a score sheet: `X`, `7/`, `54`, `6-`, `--`.'
        blanks:
          type: array
          items:
            type: string
          description: The tiles that blanks stand for, sorted.
        unused:
          type: string
          description: The leftover tiles, sorted, and written as a rack is.
        rejected:
          type: array
          items:
            $ref: '#/components/schemas/Rejection'
        notes:
          type: array
          items:
            $ref: '#/components/schemas/Note'
          description: What was ignored or filled in when the text was read.
      required: [blanks, classification, lexicon, mark, min_length, notes, pins, rack, rejected, rolls,
        unused, words]
    ReadFrameRequest:
      type: object
      properties:
        lexicon:
          description: The word list, which also decides the language and so the letters and the bag.
            The default is `en-2026`, unless the operator has chosen another.
          type: string
          maxLength: 200
        family_safe:
          description: Reject offensive words, and mask them wherever they are shown. The default is true,
            unless the operator has turned it off.
          type: boolean
        allow:
          type: array
          description: Words to accept in this call; wins over `family_safe`.
          maxItems: 10000
          items:
            type: string
            maxLength: 64
        deny:
          type: array
          description: Words to refuse; wins over `allow`.
          maxItems: 10000
          items:
            type: string
            maxLength: 64
        min_length:
          default: 2
          description: The fewest tiles in a word. At 1, one-letter words such as `a` and `i` count.
          type: integer
          minimum: 1
          maximum: 5
        rack:
          description: 'Ten tiles in any case. A blank is `_`, `?`, `*` or `.`, two at most; in a URL
            write `_`. Spaces, line breaks, commas and hyphens are ignored. A tile of several letters
            goes in brackets: `[ch]`.'
          type: string
          maxLength: 1000
        text:
          description: The frame as the player typed it.
          type: string
          maxLength: 200
      required: [rack, text]
      additionalProperties: false
    RejectedWord:
      type: object
      properties:
        word:
          type: string
        count:
          type: integer
      required: [count, word]
    Rejection:
      type: object
      properties:
        index:
          type: integer
          description: The word's position, from 0, among the words sent.
        word:
          type: string
        reason:
          type: string
          description: '`too_many_words`, `too_short`, `not_in_lexicon`, `offensive`, `not_in_rack`, `not_in_hand`.
            May gain values.'
        missing:
          type: string
          description: 'For `not_in_rack`: the word''s tiles that are not among those left in the rack,
            sorted, and written as a rack is.'
      required: [index, reason, word]
    Remedy:
      type: object
      properties:
        id_column:
          type: string
        frame_columns:
          type: array
          items:
            type: string
        word_columns:
          type: array
          items:
            type: string
        sheet:
          type: string
        duplicates:
          type: string
        aliases:
          type: object
          additionalProperties:
            type: string
        format:
          type: string
    Replay:
      type: object
      properties:
        lexicon:
          type: string
        moves:
          type: array
          items:
            $ref: '#/components/schemas/Move'
          description: The legal moves so far, ready to send again. They include the computers' moves,
            and the draw of an illegal move.
        turn:
          type: [integer, 'null']
          description: The seat that moves next, or null when the round is complete.
        final_turn:
          type: boolean
          description: Someone has laid down, so this is the seat's last turn.
        complete:
          type: boolean
        top_discard:
          type: [string, 'null']
          description: The top discard, or null if a player has just drawn the only one.
        stock_count:
          type: integer
        hands:
          type: array
          items:
            $ref: '#/components/schemas/SeatHand'
          description: By seat. A complete round's go into `games/score` as they are, and their `laid`
            and `left` into `tables/score`.
        illegal:
          anyOf:
          - $ref: '#/components/schemas/Illegal'
          - type: 'null'
          description: The first illegal move, where the replay stopped.
        history:
          type: array
          items:
            $ref: '#/components/schemas/SeenMove'
          description: The public part of each of `moves`.
      required: [complete, final_turn, hands, history, illegal, lexicon, moves, stock_count, top_discard,
        turn]
    ReplayRequest:
      type: object
      properties:
        lexicon:
          description: The word list, which also decides the language and so the letters and the bag.
            The default is `en-2026`, unless the operator has chosen another.
          type: string
          maxLength: 200
        family_safe:
          description: Reject offensive words, and mask them wherever they are shown. The default is true,
            unless the operator has turned it off.
          type: boolean
        allow:
          type: array
          description: Words to accept in this call; wins over `family_safe`.
          maxItems: 10000
          items:
            type: string
            maxLength: 64
        deny:
          type: array
          description: Words to refuse; wins over `allow`.
          maxItems: 10000
          items:
            type: string
            maxLength: 64
        seed:
          description: Any name for a deal. It is case-sensitive.
          type: string
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]{1,64}$
        players:
          type: integer
          minimum: 2
          maximum: 8
        size:
          description: Cards in a hand.
          type: integer
          minimum: 3
          maximum: 10
        first:
          default: 0
          description: The seat that moves first.
          type: integer
          minimum: 0
          maximum: 7
        moves:
          type: array
          description: Only the last may lack `discard`, which is how a player sees the card drawn.
          maxItems: 1000
          items:
            $ref: '#/components/schemas/Move'
        viewer:
          description: Hide the other seats' cards until they lay down.
          type: integer
          minimum: 0
          maximum: 7
        computers:
          type: array
          description: Seats that the service plays, after the moves given.
          maxItems: 8
          items:
            $ref: '#/components/schemas/Computer'
        bonuses:
          type: array
          description: By default both for three or more players, `longest_word` for two, and none for
            one.
          maxItems: 10
          items:
            type: string
            enum: [most_words, longest_word]
        bluffs:
          default: false
          description: Any word that the cards spell may be laid, and one that they do not is an illegal
            move.
          type: boolean
      required: [players, seed, size]
      additionalProperties: false
    ReportedHand:
      type: object
      properties:
        laid:
          type: array
          description: Each word as its cards (`qu-i-t` or `(qu)it`), or plainly. Empty ones are ignored.
          maxItems: 10
          items:
            type: string
            maxLength: 64
        left:
          type: array
          description: The cards in no word, without the discard.
          maxItems: 30
          items:
            type: string
            maxLength: 64
      required: [laid]
      additionalProperties: false
    ReportedRound:
      type: object
      properties:
        hands:
          type: array
          description: One for each player, in their order.
          maxItems: 8
          items:
            $ref: '#/components/schemas/ReportedHand'
        challenges:
          type: array
          maxItems: 100
          items:
            $ref: '#/components/schemas/Challenge'
      required: [hands]
      additionalProperties: false
    Review:
      type: object
      properties:
        best:
          anyOf:
          - $ref: '#/components/schemas/Play'
          - type: 'null'
          description: The play that gains most, or null where none gains.
        gain:
          type: integer
          description: The most that the total would rise if this frame alone were changed.
        everyday:
          anyOf:
          - $ref: '#/components/schemas/Play'
          - type: 'null'
          description: Like `best`, but using only everyday words.
        everyday_gain:
          type: integer
        swap_gain:
          type: integer
          description: The rise, or 0, from rolling its two words in the other order.
      required: [best, everyday, everyday_gain, gain, swap_gain]
    ReviewRequest:
      type: object
      properties:
        title:
          description: A heading for the picture. A picture never shows its seed unless you put it here.
            A PNG refuses a character that its font lacks, such as a Chinese one.
          type: string
          maxLength: 60
        lexicon:
          description: The word list, which also decides the language and so the letters and the bag.
            The default is `en-2026`, unless the operator has chosen another.
          type: string
          maxLength: 200
        family_safe:
          description: Reject offensive words, and mask them wherever they are shown. The default is true,
            unless the operator has turned it off.
          type: boolean
        allow:
          type: array
          description: Words to accept in this call; wins over `family_safe`.
          maxItems: 10000
          items:
            type: string
            maxLength: 64
        deny:
          type: array
          description: Words to refuse; wins over `allow`.
          maxItems: 10000
          items:
            type: string
            maxLength: 64
        min_length:
          default: 2
          description: The fewest tiles in a word. At 1, one-letter words such as `a` and `i` count.
          type: integer
          minimum: 1
          maximum: 5
        frames:
          type: array
          minItems: 10
          maxItems: 10
          items:
            $ref: '#/components/schemas/PlayedFrame'
        seed:
          description: Any name for a deal. It is case-sensitive.
          type: string
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]{1,64}$
        spoilers:
          default: true
          description: If false, a sheet has only marks and totals, and no words or racks.
          type: boolean
      required: [frames]
      additionalProperties: false
    ReviewedFrame:
      type: object
      properties:
        rack:
          type: string
          description: The tiles in the order given, with `_` for a blank and brackets as in `[ch]`.
        words:
          type: array
          items:
            type: string
          description: The accepted words.
        rolls:
          type: array
          items:
            type: integer
        pins:
          type: integer
        classification:
          type: string
          enum: [strike, spare, open]
        mark:
          type: string
          description: 'As on a score sheet: `X`, `7/`, `54`, `6-`, `--`.'
        blanks:
          type: array
          items:
            type: string
          description: The tiles that blanks stand for, sorted.
        unused:
          type: string
          description: The leftover tiles, sorted, and written as a rack is.
        rejected:
          type: array
          items:
            $ref: '#/components/schemas/Rejection'
        bonus:
          type: integer
        score:
          type: integer
        running_total:
          type: integer
        pending:
          type: boolean
          description: True if its bonus needs a roll that has not been played, so it may still rise.
        wraps:
          type: boolean
          description: True if its bonus uses a roll from the start of the game.
        review:
          $ref: '#/components/schemas/Review'
      required: [blanks, bonus, classification, mark, pending, pins, rack, rejected, review, rolls, running_total,
        score, unused, words, wraps]
    ReviewedGame:
      type: object
      properties:
        lexicon:
          type: string
        min_length:
          type: integer
        frames:
          type: array
          items:
            $ref: '#/components/schemas/ReviewedFrame'
        total:
          type: integer
        complete:
          type: boolean
          description: The game has ten frames.
        standard_bag:
          type: boolean
          description: True if all the racks can be drawn from one bag.
        best_total:
          type: integer
        everyday_total:
          type: integer
          description: The best total in everyday words.
      required: [best_total, complete, everyday_total, frames, lexicon, min_length, standard_bag, total]
    Round:
      type: object
      properties:
        hands:
          type: array
          items:
            $ref: '#/components/schemas/RoundHand'
        fits_deck:
          type: boolean
          description: True if one deck has all the cards of the round's hands.
      required: [fits_deck, hands]
    RoundHand:
      type: object
      properties:
        laid:
          type: array
          items:
            $ref: '#/components/schemas/Laid'
        discard:
          type: [string, 'null']
        unused:
          type: array
          items:
            type: string
          description: The cards left over, sorted.
        points:
          type: integer
          description: The points of the cards in words.
        penalty:
          type: integer
          description: The points of the cards left over.
        net:
          type: integer
        score:
          type: integer
          description: '`net`, but never below 0.'
        goes_out:
          type: boolean
        fits_deck:
          type: boolean
          description: True if one deck has all these cards.
        rejected:
          type: array
          items:
            $ref: '#/components/schemas/Rejection'
        player:
          type: string
        bonuses_won:
          type: array
          items:
            type: string
            enum: [most_words, longest_word]
        total:
          type: integer
          description: The score and the bonuses, less the challenge penalty.
        running_total:
          type: integer
      required: [bonuses_won, discard, fits_deck, goes_out, laid, net, penalty, player, points, rejected,
        running_total, score, total, unused]
    RoundResult:
      type: object
      properties:
        id:
          type: [string, 'null']
          description: The entrant. Null only where it is not scored.
        total:
          type: [integer, 'null']
        status:
          type: string
          description: A result counts only if this is `scored`.
      required: [id, total]
    SavedLeaderboard:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Score'
          description: The ranked entries, ready to be a round of the standings.
      required: [results]
    Score:
      type: object
      properties:
        id:
          type: string
        total:
          type: integer
      required: [id, total]
    ScoredFrame:
      type: object
      properties:
        lexicon:
          type: string
        min_length:
          type: integer
        rack:
          type: string
          description: The tiles in the order given, with `_` for a blank and brackets as in `[ch]`.
        words:
          type: array
          items:
            type: string
          description: The accepted words.
        rolls:
          type: array
          items:
            type: integer
        pins:
          type: integer
        classification:
          type: string
          enum: [strike, spare, open]
        mark:
          type: string
          description: 'As on a score sheet: `X`, `7/`, `54`, `6-`, `--`.'
        blanks:
          type: array
          items:
            type: string
          description: The tiles that blanks stand for, sorted.
        unused:
          type: string
          description: The leftover tiles, sorted, and written as a rack is.
        rejected:
          type: array
          items:
            $ref: '#/components/schemas/Rejection'
      required: [blanks, classification, lexicon, mark, min_length, pins, rack, rejected, rolls, unused,
        words]
    ScoredHand:
      type: object
      properties:
        lexicon:
          type: string
        laid:
          type: array
          items:
            $ref: '#/components/schemas/Laid'
        discard:
          type: [string, 'null']
        unused:
          type: array
          items:
            type: string
          description: The cards left over, sorted.
        points:
          type: integer
          description: The points of the cards in words.
        penalty:
          type: integer
          description: The points of the cards left over.
        net:
          type: integer
        score:
          type: integer
          description: '`net`, but never below 0.'
        goes_out:
          type: boolean
        fits_deck:
          type: boolean
          description: True if one deck has all these cards.
        rejected:
          type: array
          items:
            $ref: '#/components/schemas/Rejection'
      required: [discard, fits_deck, goes_out, laid, lexicon, net, penalty, points, rejected, score, unused]
    SeasonRound:
      type: object
      properties:
        name:
          description: The header of this round's column.
          type: string
          maxLength: 200
        results:
          type: array
          description: An entries answer's `results` can be passed as they are.
          maxItems: 50000
          items:
            $ref: '#/components/schemas/RoundResult'
      required: [results]
      additionalProperties: false
    SeasonStanding:
      type: object
      properties:
        id:
          type: string
          description: The entrant's name, as it was first written.
        total:
          type: integer
        rank:
          type: integer
          description: Ties share a rank.
        scores:
          type: array
          items:
            type: [integer, 'null']
          description: The entrant's highest total in each round, or null if they have none.
        counted:
          type: array
          items:
            type: boolean
          description: For each of `scores`, whether the total counts it.
      required: [counted, id, rank, scores, total]
    SeatHand:
      type: object
      properties:
        cards:
          type: [array, 'null']
          items:
            type: string
          description: Null when hidden from `viewer`.
        words:
          type: [array, 'null']
          items:
            type: string
          description: Null until the seat lays down.
        laid:
          type: array
          items:
            type: string
          description: 'Once laid down: each accepted word as its cards.'
        left:
          type: array
          items:
            type: string
          description: 'Once laid down: the other cards, sorted.'
      required: [cards, words]
    SeenMove:
      type: object
      properties:
        seat:
          type: integer
        took:
          type: [string, 'null']
          description: The card taken from the discards, or null for the stock.
        discard:
          type: [string, 'null']
          description: Null while the move is unfinished.
      required: [discard, seat, took]
    SetBoardRequest:
      type: object
      properties:
        lexicon:
          description: The word list, which also decides the language and so the letters and the bag.
            The default is `en-2026`, unless the operator has chosen another.
          type: string
          maxLength: 200
        family_safe:
          description: Reject offensive words, and mask them wherever they are shown. The default is true,
            unless the operator has turned it off.
          type: boolean
        allow:
          type: array
          description: Words to accept in this call; wins over `family_safe`.
          maxItems: 10000
          items:
            type: string
            maxLength: 64
        deny:
          type: array
          description: Words to refuse; wins over `allow`.
          maxItems: 10000
          items:
            type: string
            maxLength: 64
        min_length:
          default: 2
          description: The fewest tiles in a word. At 1, one-letter words such as `a` and `i` count.
          type: integer
          minimum: 1
          maximum: 5
        racks:
          type: array
          description: Give this or `seed`.
          minItems: 10
          maxItems: 10
          items:
            description: 'Ten tiles in any case. A blank is `_`, `?`, `*` or `.`, two at most; in a URL
              write `_`. Spaces, line breaks, commas and hyphens are ignored. A tile of several letters
              goes in brackets: `[ch]`.'
            type: string
            maxLength: 1000
        seed:
          description: Any name for a deal. It is case-sensitive.
          type: string
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]{1,64}$
        hide:
          type: array
          description: 'With `seed`: plays of one or two words, each to go in a rack of its own.'
          maxItems: 10
          items:
            type: array
            minItems: 1
            maxItems: 2
            items:
              type: string
              maxLength: 64
      additionalProperties: false
    Skipped:
      type: object
      properties:
        row:
          type: integer
          description: In running text, the line on which the message begins.
        id:
          type: [string, 'null']
          description: Its author.
        reason:
          type: string
          description: '`remark`, `puzzle`, `other_tiles`, `heading`, `excluded`, `late`, `dropped`. May
            gain values.'
        text:
          type: string
          description: Its first 200 characters.
        file:
          type: string
          description: Where several files were sent, the name of the one that has this row.
      required: [id, reason, row, text]
    SolitaireMove:
      type: object
      properties:
        piles:
          type: array
          description: 'To lay a word: the piles, numbered from 0, whose top cards spell it in this order.'
          maxItems: 16
          items:
            type: integer
            minimum: 0
            maximum: 7
        pile:
          description: 'To move a card: the pile it is on.'
          type: integer
          minimum: 0
          maximum: 7
        to:
          description: 'To move a card: the empty place it goes to.'
          type: integer
          minimum: 0
          maximum: 7
      additionalProperties: false
    SolitaireReplay:
      type: object
      properties:
        lexicon:
          type: string
        tops:
          type: array
          items:
            type: [string, 'null']
          description: Each pile's top card, or null for an empty place.
        counts:
          type: array
          items:
            type: integer
          description: How many cards each pile has.
        laid:
          type: array
          items:
            $ref: '#/components/schemas/SolitaireWord'
        points:
          type: integer
          description: The points of the cards in words, without the bonuses.
        cleared:
          type: boolean
          description: No card is left.
        score:
          type: [integer, 'null']
          description: The points and the bonuses, less the cards left. Null until `cleared` or `final`,
            because it would reveal the hidden cards.
        illegal:
          anyOf:
          - $ref: '#/components/schemas/IllegalSolitaireMove'
          - type: 'null'
          description: The first illegal move. The replay stopped before it.
      required: [cleared, counts, illegal, laid, lexicon, points, score, tops]
    SolitaireReplayRequest:
      type: object
      properties:
        lexicon:
          description: The word list, which also decides the language and so the letters and the bag.
            The default is `en-2026`, unless the operator has chosen another.
          type: string
          maxLength: 200
        family_safe:
          description: Reject offensive words, and mask them wherever they are shown. The default is true,
            unless the operator has turned it off.
          type: boolean
        allow:
          type: array
          description: Words to accept in this call; wins over `family_safe`.
          maxItems: 10000
          items:
            type: string
            maxLength: 64
        deny:
          type: array
          description: Words to refuse; wins over `allow`.
          maxItems: 10000
          items:
            type: string
            maxLength: 64
        piles:
          type: array
          description: The eight piles. Give this or `seed`.
          minItems: 8
          maxItems: 8
          items:
            type: array
            description: A pile's cards, top card first.
            maxItems: 6
            items:
              description: A letter, or `cl`, `er`, `in`, `qu` or `th`, in any case.
              type: string
              maxLength: 200
        seed:
          description: Any name for a deal. It is case-sensitive.
          type: string
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]{1,64}$
        depth:
          default: 2
          description: The cards in each pile that `seed` deals.
          type: integer
          minimum: 2
          maximum: 6
        moves:
          type: array
          description: Every move so far. Each has either `piles`, or `pile` and `to`.
          maxItems: 200
          items:
            $ref: '#/components/schemas/SolitaireMove'
        final:
          default: false
          description: The player has stopped, so give the score.
          type: boolean
      additionalProperties: false
    SolitaireRequest:
      type: object
      properties:
        lexicon:
          description: The word list, which also decides the language and so the letters and the bag.
            The default is `en-2026`, unless the operator has chosen another.
          type: string
          maxLength: 200
        family_safe:
          description: Reject offensive words, and mask them wherever they are shown. The default is true,
            unless the operator has turned it off.
          type: boolean
        allow:
          type: array
          description: Words to accept in this call; wins over `family_safe`.
          maxItems: 10000
          items:
            type: string
            maxLength: 64
        deny:
          type: array
          description: Words to refuse; wins over `allow`.
          maxItems: 10000
          items:
            type: string
            maxLength: 64
        piles:
          type: array
          description: The eight piles. Give this or `seed`.
          minItems: 8
          maxItems: 8
          items:
            type: array
            description: A pile's cards, top card first.
            maxItems: 6
            items:
              description: A letter, or `cl`, `er`, `in`, `qu` or `th`, in any case.
              type: string
              maxLength: 200
        seed:
          description: Any name for a deal. It is case-sensitive.
          type: string
          maxLength: 64
          pattern: ^[A-Za-z0-9_-]{1,64}$
        depth:
          default: 2
          description: The cards in each pile that `seed` deals.
          type: integer
          minimum: 2
          maximum: 6
      additionalProperties: false
    SolitaireWord:
      type: object
      properties:
        word:
          type: string
        cards:
          type: array
          items:
            type: string
        points:
          type: integer
        bonus:
          type: integer
          description: 2 for five letters, 5 for six, 10 for seven, and 10 for each further.
      required: [bonus, cards, points, word]
    SolveHandRequest:
      type: object
      properties:
        lexicon:
          description: The word list, which also decides the language and so the letters and the bag.
            The default is `en-2026`, unless the operator has chosen another.
          type: string
          maxLength: 200
        family_safe:
          description: Reject offensive words, and mask them wherever they are shown. The default is true,
            unless the operator has turned it off.
          type: boolean
        allow:
          type: array
          description: Words to accept in this call; wins over `family_safe`.
          maxItems: 10000
          items:
            type: string
            maxLength: 64
        deny:
          type: array
          description: Words to refuse; wins over `allow`.
          maxItems: 10000
          items:
            type: string
            maxLength: 64
        cards:
          type: array
          description: 2 to 10 cards, or 3 to 11 with `must_discard`.
          minItems: 2
          maxItems: 11
          items:
            description: A letter, or `cl`, `er`, `in`, `qu` or `th`, in any case.
            type: string
            maxLength: 200
        must_discard:
          default: false
          description: One of the cards must be discarded.
          type: boolean
        goal:
          default: points
          description: What to maximise. Ties are broken by net points, then by going out.
          type: string
          enum: [points, go_out, most_words, longest_word]
      required: [cards]
      additionalProperties: false
    SolvedHand:
      type: object
      properties:
        lexicon:
          type: string
        laid:
          type: array
          items:
            $ref: '#/components/schemas/Laid'
        discard:
          type: [string, 'null']
        unused:
          type: array
          items:
            type: string
          description: The cards left over, sorted.
        points:
          type: integer
          description: The points of the cards in words.
        penalty:
          type: integer
          description: The points of the cards left over.
        net:
          type: integer
        score:
          type: integer
          description: '`net`, but never below 0.'
        goes_out:
          type: boolean
        fits_deck:
          type: boolean
          description: True if one deck has all these cards.
      required: [discard, fits_deck, goes_out, laid, lexicon, net, penalty, points, score, unused]
    SolvedRack:
      type: object
      properties:
        lexicon:
          type: string
        min_length:
          type: integer
        rack:
          type: string
          description: The tiles in the order given, with `_` for a blank and brackets as in `[ch]`.
        words:
          type: array
          items:
            type: string
          description: The accepted words.
        rolls:
          type: array
          items:
            type: integer
        pins:
          type: integer
        classification:
          type: string
          enum: [strike, spare, open]
        mark:
          type: string
          description: 'As on a score sheet: `X`, `7/`, `54`, `6-`, `--`.'
        blanks:
          type: array
          items:
            type: string
          description: The tiles that blanks stand for, sorted.
        unused:
          type: string
          description: The leftover tiles, sorted, and written as a rack is.
        options:
          type: array
          items:
            $ref: '#/components/schemas/Option'
          description: The plays that no other beats on both first roll and pins, best first.
      required: [blanks, classification, lexicon, mark, min_length, options, pins, rack, rolls, unused,
        words]
    SolvedRacks:
      type: object
      properties:
        lexicon:
          type: string
        min_length:
          type: integer
        results:
          type: array
          items:
            $ref: '#/components/schemas/SolvedRack'
          description: In the order sent.
      required: [lexicon, min_length, results]
    SolvedSolitaire:
      type: object
      properties:
        lexicon:
          type: string
        score:
          type: integer
        moves:
          type: array
          items:
            $ref: '#/components/schemas/SolitaireMove'
          description: They can be sent to `solitaire/replay` as they are.
        laid:
          type: array
          items:
            $ref: '#/components/schemas/SolitaireWord'
        unused:
          type: array
          items:
            type: string
          description: The cards left on the table, sorted.
      required: [laid, lexicon, moves, score, unused]
    Splits:
      type: object
      properties:
        lexicon:
          type: string
        min_length:
          type: integer
        total_count:
          type: integer
        splits:
          type: array
          items:
            $ref: '#/components/schemas/Play'
      required: [lexicon, min_length, splits, total_count]
    Standing:
      type: object
      properties:
        player:
          type: string
        total:
          type: integer
        rank:
          type: integer
      required: [player, rank, total]
    Standings:
      type: object
      properties:
        rounds:
          type: array
          items:
            type: string
          description: The name of each round.
        standings:
          type: array
          items:
            $ref: '#/components/schemas/SeasonStanding'
          description: Best first.
        warnings:
          type: array
          items:
            $ref: '#/components/schemas/Caution'
          description: Such as `similar_names`. Similar names are merged only by an alias.
      required: [rounds, standings, warnings]
    StandingsRequest:
      type: object
      properties:
        aliases:
          description: Maps each alternative name of an entrant to the name to show.
          type: object
          additionalProperties:
            type: string
            maxLength: 200
          maxProperties: 10000
        exclude:
          type: array
          description: Entrants to leave out of the results.
          maxItems: 10000
          items:
            type: string
            maxLength: 200
        rounds:
          type: array
          minItems: 1
          maxItems: 366
          items:
            $ref: '#/components/schemas/SeasonRound'
        best:
          description: Count only this number of each entrant's best rounds.
          type: integer
          minimum: 1
          maximum: 366
        format:
          default: json
          description: '`csv` and `markdown` are tables to publish.'
          type: string
          enum: [json, csv, markdown]
      required: [rounds]
      additionalProperties: false
    Stats:
      type: object
      properties:
        lexicon:
          type: string
        by_length:
          type: array
          items:
            $ref: '#/components/schemas/LengthStats'
        top_words:
          type: array
          items:
            $ref: '#/components/schemas/Value'
        best_hands:
          type: array
          items:
            $ref: '#/components/schemas/BestHand'
      required: [best_hands, by_length, lexicon, top_words]
    TableGame:
      type: object
      properties:
        lexicon:
          type: string
        rounds:
          type: array
          items:
            $ref: '#/components/schemas/TableRound'
        standings:
          type: array
          items:
            $ref: '#/components/schemas/Standing'
          description: Best first. Ties share a rank.
        complete:
          type: boolean
          description: True if the last round has been played.
        bonuses:
          type: array
          items:
            type: string
            enum: [most_words, longest_word]
          description: The bonuses that were in play.
        next:
          anyOf:
          - $ref: '#/components/schemas/NextRound'
          - type: 'null'
          description: The seat that moves next, or null when the round is complete.
      required: [bonuses, complete, lexicon, next, rounds, standings]
    TableHand:
      type: object
      properties:
        laid:
          type: array
          items:
            $ref: '#/components/schemas/Laid'
        discard:
          type: [string, 'null']
        unused:
          type: array
          items:
            type: string
          description: The cards left over, sorted.
        points:
          type: integer
          description: The points of the cards in words.
        penalty:
          type: integer
          description: The points of the cards left over.
        net:
          type: integer
        score:
          type: integer
          description: '`net`, or with `floor` the greater of `net` and 0.'
        goes_out:
          type: boolean
        fits_deck:
          type: boolean
          description: True if one deck has all these cards.
        rejected:
          type: array
          items:
            $ref: '#/components/schemas/FallenWord'
        player:
          type: string
        bonuses_won:
          type: array
          items:
            type: string
            enum: [most_words, longest_word]
        total:
          type: integer
          description: The score and the bonuses, less the challenge penalty.
        running_total:
          type: integer
        challenge_penalty:
          type: integer
          description: The points of the good words that this player challenged.
      required: [bonuses_won, challenge_penalty, discard, fits_deck, goes_out, laid, net, penalty, player,
        points, rejected, running_total, score, total, unused]
    TableRequest:
      type: object
      properties:
        lexicon:
          description: The word list, which also decides the language and so the letters and the bag.
            The default is `en-2026`, unless the operator has chosen another.
          type: string
          maxLength: 200
        family_safe:
          description: Reject offensive words, and mask them wherever they are shown. The default is true,
            unless the operator has turned it off.
          type: boolean
        allow:
          type: array
          description: Words to accept in this call; wins over `family_safe`.
          maxItems: 10000
          items:
            type: string
            maxLength: 64
        deny:
          type: array
          description: Words to refuse; wins over `allow`.
          maxItems: 10000
          items:
            type: string
            maxLength: 64
        players:
          type: array
          description: Distinct names, in the order of their seats.
          minItems: 1
          maxItems: 8
          items:
            type: string
            maxLength: 200
        rounds:
          type: array
          description: The rounds played so far, if any.
          maxItems: 10
          items:
            $ref: '#/components/schemas/ReportedRound'
        bonuses:
          type: array
          description: By default both for three or more players, `longest_word` for two, and none for
            one.
          maxItems: 10
          items:
            type: string
            enum: [most_words, longest_word]
        first_size:
          default: 3
          description: Cards in the first round's hands.
          type: integer
          minimum: 2
          maximum: 10
        last_size:
          default: 10
          description: Cards in the last round's. Below `first_size`, the game counts down.
          type: integer
          minimum: 2
          maximum: 10
        bonus_points:
          default: 10
          description: What each bonus is worth.
          type: integer
          minimum: 0
          maximum: 1000
        tied_bonus:
          default: nobody
          description: Whether all the tied players get the full bonus, or nobody does.
          type: string
          enum: [nobody, all]
        floor:
          default: true
          description: A hand's score is never below 0.
          type: boolean
        judge:
          default: challenged
          description: Which words are looked up.
          type: string
          enum: [challenged, all]
      required: [players, rounds]
      additionalProperties: false
    TableRound:
      type: object
      properties:
        hands:
          type: array
          items:
            $ref: '#/components/schemas/TableHand'
        fits_deck:
          type: boolean
          description: True if one deck has all the cards of the round's hands.
      required: [fits_deck, hands]
    TileCount:
      type: object
      properties:
        tile:
          type: string
          description: Its letter or letters, or `_` for a blank.
        count:
          type: integer
          description: How many are in the bag. At 0, only a blank can stand for it.
      required: [count, tile]
    TurnRequest:
      type: object
      properties:
        lexicon:
          description: The word list, which also decides the language and so the letters and the bag.
            The default is `en-2026`, unless the operator has chosen another.
          type: string
          maxLength: 200
        family_safe:
          description: Reject offensive words, and mask them wherever they are shown. The default is true,
            unless the operator has turned it off.
          type: boolean
        allow:
          type: array
          description: Words to accept in this call; wins over `family_safe`.
          maxItems: 10000
          items:
            type: string
            maxLength: 64
        deny:
          type: array
          description: Words to refuse; wins over `allow`.
          maxItems: 10000
          items:
            type: string
            maxLength: 64
        cards:
          type: array
          description: The cards held before drawing.
          minItems: 3
          maxItems: 10
          items:
            description: A letter, or `cl`, `er`, `in`, `qu` or `th`, in any case.
            type: string
            maxLength: 200
        top_discard:
          description: A letter, or `cl`, `er`, `in`, `qu` or `th`, in any case.
          type: string
          maxLength: 200
        seen:
          type: array
          description: Other cards that cannot be drawn.
          maxItems: 118
          items:
            description: A letter, or `cl`, `er`, `in`, `qu` or `th`, in any case.
            type: string
            maxLength: 200
        final_turn:
          default: false
          description: Someone has gone out, so only points matter.
          type: boolean
      required: [cards, top_discard]
      additionalProperties: false
    Value:
      type: object
      properties:
        word:
          type: string
        valid:
          type: boolean
          description: The lexicon's verdict. Any string of letters has a value either way.
        everyday:
          type: boolean
          description: The word is valid, and is one of its language's everyday words (`common` in English).
        value:
          type: integer
          description: 0 when there is no spelling.
        cards:
          type: array
          items:
            type: string
        card_count:
          type: integer
        fits_deck:
          type: boolean
          description: True if one deck has all these cards.
      required: [card_count, cards, everyday, fits_deck, valid, value, word]
    ValuesRequest:
      type: object
      properties:
        lexicon:
          description: The word list, which also decides the language and so the letters and the bag.
            The default is `en-2026`, unless the operator has chosen another.
          type: string
          maxLength: 200
        family_safe:
          description: Reject offensive words, and mask them wherever they are shown. The default is true,
            unless the operator has turned it off.
          type: boolean
        supply:
          default: unlimited
          description: Whether a spelling may use any number of each card, or only one deck's.
          type: string
          enum: [unlimited, deck]
        max_cards:
          default: 10
          description: The most cards in a spelling.
          type: integer
          minimum: 2
          maximum: 30
        prefer:
          default: points
          description: How to choose among a word's spellings as cards.
          type: string
          enum: [points, fewest_cards]
        allow:
          type: array
          description: Words to accept in this call; wins over `family_safe`.
          maxItems: 10000
          items:
            type: string
            maxLength: 64
        deny:
          type: array
          description: Words to refuse; wins over `allow`.
          maxItems: 10000
          items:
            type: string
            maxLength: 64
        words:
          type: array
          maxItems: 10000
          items:
            type: string
            maxLength: 64
      required: [words]
      additionalProperties: false
    Verdict:
      type: object
      properties:
        word:
          type: string
        valid:
          type: boolean
        everyday:
          type: boolean
          description: The word is valid, and is one of its language's everyday words (`common` in English).
        definitions:
          type: array
          items:
            $ref: '#/components/schemas/Definition'
          description: 'With `define`: up to three, the most common first. An invalid word has none.'
      required: [everyday, valid, word]
    WordValue:
      type: object
      properties:
        lexicon:
          type: string
        word:
          type: string
        valid:
          type: boolean
          description: The lexicon's verdict. Any string of letters has a value either way.
        everyday:
          type: boolean
          description: The word is valid, and is one of its language's everyday words (`common` in English).
        value:
          type: integer
          description: 0 when there is no spelling.
        cards:
          type: array
          items:
            type: string
        card_count:
          type: integer
        fits_deck:
          type: boolean
          description: True if one deck has all these cards.
      required: [card_count, cards, everyday, fits_deck, lexicon, valid, value, word]
    WordValues:
      type: object
      properties:
        lexicon:
          type: string
        results:
          type: array
          items:
            $ref: '#/components/schemas/Value'
      required: [lexicon, results]
    WordsRequest:
      type: object
      properties:
        define:
          default: false
          description: Add each word's `definitions`.
          type: boolean
        lexicon:
          description: The word list, which also decides the language and so the letters and the bag.
            The default is `en-2026`, unless the operator has chosen another.
          type: string
          maxLength: 200
        family_safe:
          description: Reject offensive words, and mask them wherever they are shown. The default is true,
            unless the operator has turned it off.
          type: boolean
        allow:
          type: array
          description: Words to accept in this call; wins over `family_safe`.
          maxItems: 10000
          items:
            type: string
            maxLength: 64
        deny:
          type: array
          description: Words to refuse; wins over `allow`.
          maxItems: 10000
          items:
            type: string
            maxLength: 64
        words:
          type: array
          maxItems: 10000
          items:
            type: string
            maxLength: 64
      required: [words]
      additionalProperties: false
  responses:
    Problem400:
      description: '`malformed_body`: The body is not JSON, is nested too deep, or is not text.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    Problem401:
      description: '`unauthorized`: Keys are set, and a wrong one was sent, or none where one is needed.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    Problem404:
      description: '`not_found`: The path does not exist, for example because a path parameter is empty.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    Problem405:
      description: '`method_not_allowed`: The path does not take this method; `Allow` says which it takes.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    Problem408:
      description: '`request_timeout`: The body stopped arriving for 30 seconds.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    Problem413:
      description: '`too_large`: The body is over the operation''s limit, or over 32 KiB from a guest
        under open play.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    Problem414:
      description: '`too_large`: The URL is over 8,190 bytes.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    Problem415:
      description: '`unsupported_media_type`: The body is a PDF or another document, or a workbook that
        is broken or encrypted.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    Problem422:
      description: '`invalid_request`: A field is bad or unknown, the lexicon is unknown, or a list is
        over its limit.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    Problem429:
      description: '`rate_limited`: Over the operator''s rate limit; `Retry-After` says for how long.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    Problem503:
      description: '`overloaded`: Too much slow work is queued, or memory has run out; see `Retry-After`.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
  securitySchemes:
    key:
      type: http
      scheme: bearer
