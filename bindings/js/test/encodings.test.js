// Records that are not in UTF-8, in the whole library and in the rules alone.
import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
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

test("the rules alone assume Windows-1252, and convert no record on that assumption", () => {
  const [encoding, white, bytes, black] = SAMPLES[0];
  const pgn = recordOf(rules, bytes);
  pgn.setTag("Black", black);
  assert.throws(() => pgn.setTag("Site", "Москва"), { status: "encoding", message: /name its encoding first/ });
  assert.deepEqual([pgn.tag("White"), saved(pgn, encoding)], [white, pgn.text()]);
  for (const label of ["", "klingon", "utf-16", "shift_jis", "iso-2022-jp"]) {
    assert.throws(() => pgn.setEncoding(label), { status: "invalid_argument" });
  }
});
