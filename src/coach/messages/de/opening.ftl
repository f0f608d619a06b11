### The rules of the opening. $waiting has the knights and bishops that have not come out.

phrase-opening-waiting = { COUNT($waiting) ->
        [1] { THE_AT($waiting) } noch nicht entwickelt ist
        [2] { THE_AT($waiting) } noch nicht entwickelt sind
        [3] drei Figuren noch nicht entwickelt sind
       *[other] die meisten Figuren noch nicht entwickelt sind
    }

opening-queen-chased = Das bringt { YOUR($queen, case: "acc") } zu früh heraus, und { DOES(OTHER(OWNER($queen)), you: "kannst", they: "kann") } sie mit Tempo angreifen: { $line }.
opening-early-queen = Das bringt { YOUR($queen, case: "acc") } früh heraus, während { phrase-opening-waiting }.
opening-same-piece = Damit zieht { YOUR($piece) } schon wieder, während { phrase-opening-waiting }.
opening-centre-pawn-blocked = { THE_AT($piece) } blockiert { YOUR_AT($pawn, case: "acc") }, sodass { THE_AT($bishop) } eingesperrt bleibt.
opening-knight-square-taken = Das nimmt { YOUR_AT($knight, case: "dat") } das natürliche Feld { $square }.
opening-pawn-grab = Es kostet Zeit, { THE_AT($pawn, case: "acc") } zu schlagen, während { phrase-opening-waiting }.
opening-wing-pawn = Das verbraucht einen Zug für einen Flügelbauern, während { phrase-opening-waiting }.
opening-undeveloped = Das tut nichts für die Entwicklung, obwohl { phrase-opening-waiting }.
opening-timid-pawn = Das ist zu zahm: Auf { SQUARE($pawn) } beansprucht { YOUR($pawn) } weniger vom Zentrum als auf { SQUARE($best) }.
opening-theory-left = Bis hierher folgte die Partie der Eröffnungstheorie.
