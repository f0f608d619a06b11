### What a move changes on the board. $line has the moves that follow it, and is empty if it does the harm by itself.

phrase-fact-after = { COUNT($line) ->
        [0] { "" }
       *[other] { " " }nach { $line }
    }

## The king

fact-shield-loosened = Das schwächt { YOUR($king, case: "acc") }: Der Bauer auf { $square } gehörte zu seinem Schutz und kann nicht mehr zurück.
fact-shield-broken = Damit fehlt { YOUR($king, case: "dat") }{ phrase-fact-after } der schützende Bauer auf der { FILE($file) }-Linie.
fact-colour-weakened = Das schwächt die { SHADE($square) ->
        [light] hellen
       *[dark] dunklen
    } Felder um { YOUR($king, case: "acc") }, und es fehlt der Läufer, der sie decken könnte.
fact-diagonal-opened = Das schwächt { YOUR($king, case: "acc") }: Die Diagonale von { $end } nach { SQUARE($king) } öffnet sich.
fact-kingside-weakened = Das schwächt den Königsflügel, wo { YOUR($king) } den Schutz seiner Bauern braucht.
fact-castling-lost = Damit geht{ phrase-fact-after } das Rochaderecht verloren, und { YOUR($king) } bleibt in der Mitte.
fact-king-in-centre = Damit bleibt { YOUR($king) } zu lange in der Mitte.
fact-king-on-open-file = Damit bleibt { YOUR($king) } in der Mitte, auf der offenen { FILE($king) }-Linie.
fact-centre-opened = Das öffnet die Stellung, während { YOUR($king) } noch in der Mitte steht.
fact-castles-to-open-file = { YOUR($king) } steht auf diesem Flügel nicht sicher: Auf der { FILE($file) }-Linie schützt ihn kein Bauer.
fact-castles-into-storm = Das ist eine Rochade in den Angriff hinein: { $advance } schickt einen Bauern gegen { YOUR($king, case: "acc") }.
fact-king-exposed = Damit läuft { YOUR($king) } ins Freie, wo er Schachgeboten ausgesetzt ist.
fact-line-to-king-opened = Das öffnet eine Angriffslinie gegen { YOUR($king, case: "acc") } und erlaubt { $reply }.
fact-king-on-open-line = Auf diesem Feld steht { YOUR($king) } offen, und { $reply } bietet Schach.
fact-king-bishop-traded = Das gibt { YOUR_AT($bishop, case: "acc") } her, der die { SHADE($bishop) ->
        [light] weißen
       *[dark] schwarzen
    } Felder um { THE($king, case: "acc") } bewachte.
fact-defender-traded = Das tauscht { YOUR_AT($piece, case: "acc") } ab, einen Verteidiger { THE($king, case: "gen") }.
fact-attack-allowed = Jetzt { VERB($side, you: "kannst", they: "kann") } { SIDE($side) } mit { $reply } { THE($piece, case: "acc") } in den Angriff auf { YOUR($king, case: "acc") } einschalten.
fact-queen-strays = Für { THE_AT($pawn, case: "acc") } lässt { YOUR($queen) } { THE($king, case: "acc") } allein, und { $reply } leitet einen Angriff ein.

## Pawns

fact-doubled-pawns = Damit { VERB($side, you: "hast", they: "hat") } { SIDE($side) }{ phrase-fact-after } einen Doppelbauern auf der { FILE($square) }-Linie.
fact-doubled-isolated-pawns = Damit { VERB($side, you: "hast", they: "hat") } { SIDE($side) }{ phrase-fact-after } einen isolierten Doppelbauern auf der { FILE($square) }-Linie.
fact-isolated-pawn = Damit { VERB($side, you: "hast", they: "hat") } { SIDE($side) }{ phrase-fact-after } einen isolierten Bauern auf { $square }. Kein anderer Bauer kann ihn decken.
fact-backward-pawn = Damit { VERB($side, you: "hast", they: "hat") } { SIDE($side) } einen rückständigen Bauern auf { $square }. Seine Nachbarn können ihn nicht mehr decken.
fact-passed-pawn-allowed = Damit { VERB($side, you: "bekommst", they: "bekommt") } { SIDE($side) }{ phrase-fact-after } einen Freibauern auf { $square }.
fact-passed-pawn-runs = Das erlaubt dem Freibauern auf { $square } den Vormarsch{ SHOWN($line) }.
fact-pawns-mended = Durch diesen Abtausch { VERB($side, you: "verbesserst", they: "verbessert") } { SIDE($side) } die eigene Bauernstruktur: { $reply } beseitigt eine Schwäche.
fact-hole = Das hinterlässt ein Loch auf { $square }: Kein Bauer kann das Feld mehr decken, und { OWN($piece) } kann sich dort festsetzen.
fact-pawn-overextended = Damit rückt { YOUR($pawn) } zu weit vor: Auf { SQUARE($pawn) } deckt ihn kein anderer Bauer, und er ist schwer zu halten.
fact-centre-given-up = Das tauscht { YOUR_AT($pawn, case: "acc") } ab, und nach { $reply } { VERB($side, you: "hast", they: "hat") } { SIDE($side) } mehr vom Zentrum.
fact-tension-released = Mit diesem Vorstoß hebt { YOUR($pawn) } die Spannung auf und greift { THE_AT($target, case: "acc") } nicht mehr an.
fact-centre-allowed = Jetzt { VERB($side, you: "kannst", they: "kann") } { SIDE($side) } mit { $reply } das Zentrum besetzen.
fact-break-allowed = Jetzt { VERB($side, you: "kannst", they: "kann") } { SIDE($side) } mit { $reply } { YOUR_AT($pawn, case: "acc") } angreifen und die Stellung öffnen.
fact-pawn-target = Das macht { YOUR_AT($pawn, case: "acc") } zur Angriffsmarke: { DOES($side, you: "kannst", they: "kann", capital: "always") } ihn mit { $reply } angreifen und Linien öffnen.

## Pieces

fact-chased = { YOUR($piece) } kann auf { SQUARE($piece) } nicht bleiben: { DOES($side, you: "kannst", they: "kann", capital: "always") } { GENDER($piece) ->
        [feminine] sie
       *[masculine] ihn
    } mit { $reply } vertreiben und ein Tempo gewinnen.
fact-driven-back = Jetzt { VERB($side, you: "kannst", they: "kann") } { SIDE($side) } mit { $reply } vorrücken und { YOUR($piece, case: "acc") } von { SQUARE($piece) } vertreiben.
fact-undefended-taken = Das lässt { YOUR_AT($piece, case: "acc") } ungedeckt, und { DOES($side, you: "kannst", they: "kann") } { GENDER($piece) ->
        [feminine] sie
       *[masculine] ihn
    } mit { $reply } schlagen.
fact-undefended-attacked = Das lässt { YOUR_AT($piece, case: "acc") } ungedeckt, und { DOES($side, you: "kannst", they: "kann") } { GENDER($piece) ->
        [feminine] sie
       *[masculine] ihn
    } mit { $reply } angreifen.
fact-bishop-blocked = { THE_AT($piece) } sperrt { YOUR_AT($bishop, case: "acc") } ein.
fact-pawn-blocked = { THE_AT($piece) } blockiert { YOUR_AT($pawn, case: "acc") }, der vorrücken sollte.
fact-knight-on-rim = Das stellt { YOUR($knight, case: "acc") } an den Rand, wo er nur wenige Felder kontrolliert.
fact-passive-retreat = Dieser Rückzug ist passiv: Von { SQUARE($piece) } aus kontrolliert { YOUR($piece) } viel weniger Felder.
fact-out-of-play = { YOUR($piece) } steht auf { SQUARE($piece) } im Abseits und beherrscht von dort nur wenige Felder.
fact-goes-back = Das verliert Zeit: Nach { $reply } kehrt { YOUR($piece) } am besten nach { $square } zurück.
fact-outpost-allowed = Jetzt kann sich { OWN($knight) } mit { $reply } auf einem Vorposten festsetzen. Kein Bauer kann ihn dort vertreiben.
fact-seventh-rank-allowed = Jetzt kann { OWN($rook) } auf die { RANK($rook) ->
        [2] zweite
       *[7] siebte
    } Reihe eindringen: { $line }.
fact-open-file-ceded = Damit { VERB($side, you: "beherrschst", they: "beherrscht") } { SIDE($side) }{ phrase-fact-after } die offene { FILE($file) }-Linie.
fact-pinned = Damit ist { YOUR_AT($piece) }{ phrase-fact-after } an { THE($shielded, case: "acc") } gefesselt.
fact-check-develops = Dieses Schach hilft nur { SIDE($side, case: "dat") }: { $reply } wehrt es ab und entwickelt dabei eine Figur.
fact-check-blocked = Dieses Schach verliert Zeit: { $reply } wehrt es ab und greift { YOUR($piece, case: "acc") } an, { GENDER($piece) ->
        [feminine] die
       *[masculine] der
    } erneut ziehen muss.
fact-check-helps-king = Dieses Schach hilft nur { OWN($king, case: "dat") }, der mit { $reply } nach vorn kommt.

## Trades

fact-trade-develops = Durch diesen Abtausch { VERB($side, you: "kommst", they: "kommt") } { SIDE($side) } in der Entwicklung voran: { $reply } bringt { THE($piece, case: "acc") } ins Spiel.
fact-trade-activates = Von diesem Abtausch { VERB($side, you: "profitierst", they: "profitiert") } { SIDE($side) }: { $reply } bringt { THE($piece, case: "acc") } auf ein besseres Feld.
fact-trade-frees = Nach { $reply } öffnet dieser Abtausch { OWN_AT($piece, case: "dat") } den Weg.
fact-trade-wastes-time = Das tauscht eine entwickelte Figur, { YOUR_AT($piece, case: "acc") }, gegen eine unentwickelte, { THE_AT($target, case: "acc") }.
fact-two-pieces-for-rook = Das tauscht zwei Figuren gegen { $pawns ->
        [0] einen Turm
       *[other] einen Turm und einen Bauern
    }: { $line }. Die beiden Figuren sind mehr wert.
fact-trade-when-behind = { DOES($side, you: "hast", they: "hat") } weniger Material, daher hilft ein gleichwertiger Abtausch der Gegenseite.
fact-trade-allowed-when-behind = Das erlaubt einen Abtausch: { $line }. { fact-trade-when-behind }
fact-attacker-traded = Der Damentausch entlastet { OWN_AT($king, case: "acc") }, der einem Angriff ausgesetzt war.
fact-bishop-pair-given = Das tauscht einen Läufer gegen einen Springer, und { DOES($side, you: "verlierst", they: "verliert") } das Läuferpaar.
fact-bishop-pair-lost = Jetzt kann ein Springer einen Läufer schlagen: Nach { $line } { VERB($side, you: "hast", they: "hat") } { SIDE($side) } kein Läuferpaar mehr.
