// Records that are not in UTF-8, in the whole library and in the rules alone.
import assert from "node:assert/strict";
import { Blob, Buffer } from "node:buffer";
import { test } from "node:test";
import { TextDecoder } from "node:util";
import * as full from "libchess";
import * as rules from "libchess/rules";

const SAMPLES = [
  ["windows-1252", "Hübner – Réti", "H\xfcbner \x96 R\xe9ti", "Muñoz"],
  ["windows-1251", "Каспаров", "\xca\xe0\xf1\xef\xe0\xf0\xee\xe2", "Таль"],
  ["windows-1250", "Ljubojević", "Ljubojevi\xe6", "Świercz"],
];

const recordOf = ({ Pgn }, bytes) => Pgn.fromBytes(Buffer.from(`[White "${bytes}"] 1. e4 {${`${bytes} `.repeat(300)}} *`, "latin1"));
const saved = (pgn, encoding) => new TextDecoder(encoding).decode(pgn.bytes(), { stream: true });

test("a record shows right, and stays in one encoding through its edits", () => {
  for (const library of [full, rules]) {
    for (const [encoding, white, bytes, black] of SAMPLES) {
      const pgn = recordOf(library, bytes);
      if (library === rules) pgn.setEncoding(encoding.replace("windows-", "cp"));
      pgn.setTag("Black", black);
      assert.deepEqual([pgn.encoding(), pgn.tag("White"), pgn.tag("Black")], [encoding, white, black]);
      assert.equal(pgn.commentText(1), `${white} `.repeat(300).trim());
      assert.equal(saved(pgn, encoding), pgn.text());
      pgn.setCommentText(0, "象棋");
      assert.deepEqual([pgn.encoding(), pgn.tag("White"), saved(pgn, "utf-8")], ["utf-8", white, pgn.text()]);
    }
  }
});

test("the rules alone assume Windows-1252, and write no letter on that assumption", () => {
  const [encoding, white, bytes, black] = SAMPLES[0];
  const pgn = recordOf(rules, bytes);
  for (const edit of [() => pgn.setTag("Black", black), () => pgn.setTag("Site", "Москва"), () => pgn.convertToUtf8()]) {
    assert.throws(edit, { status: "encoding", message: /name its encoding first/ });
  }
  assert.deepEqual([pgn.tag("White"), saved(pgn, encoding)], [white, pgn.text()]);
  for (const label of ["", "klingon", "utf-16", "shift_jis", "iso-2022-jp"]) {
    assert.throws(() => pgn.setEncoding(label), { status: "invalid_argument" });
  }
});

test("the rules alone believe the encoding that a record states", () => {
  const [, white, bytes, black] = SAMPLES[1];
  const pgn = recordOf(full, bytes);
  pgn.setTag("Black", black);
  const read = rules.Pgn.fromBytes(pgn.bytes());
  read.setTag("Annotator", "Müller");
  assert.deepEqual(["White", "Annotator"].map((name) => full.Pgn.fromBytes(read.bytes()).tag(name)), [white, "Müller"]);
});

test("a file's first game has the encoding of its last", async () => {
  const [encoding, , bytes] = SAMPLES[1];
  const parts = [...Array(5000).fill('[White "Smith"]\n1. e4 *\n\n'), `[White "${bytes}"] *`].map((it) => Buffer.from(it, "latin1"));
  for (const source of [new Blob(parts), Buffer.concat(parts)]) {
    assert.equal((await full.readGames(source).next()).value.encoding(), encoding);
  }
});
