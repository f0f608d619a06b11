### What a move risks at once.

risk-mate = { DOES($side, you: "kannst", they: "kann") } mit { $reply } mattsetzen.
risk-capture = { DOES($side, you: "kannst", they: "kann") } mit { $reply } { YOUR_AT($victim, case: "acc") } schlagen.
risk-promotion = { DOES($side, you: "kannst", they: "kann") } mit { $reply } umwandeln.
