### What a move risks at once.

risk-mate = { DOES($side, you: "можете", they: "могут") } поставить мат ходом { $reply }.
risk-capture = { DOES($side, you: "можете", they: "могут") } взять { YOUR_AT($victim, case: "acc") } ходом { $reply }.
risk-promotion = { DOES($side, you: "можете", they: "могут") } сыграть { $reply } с превращением.
