### What a move risks at once.

risk-mate = { DOES($side, you: "puedes", they: "pueden") } dar mate con { $reply }.
risk-capture = { DOES($side, you: "puedes", they: "pueden") } capturar { YOUR_AT($victim) } con { $reply }.
risk-promotion = { DOES($side, you: "puedes", they: "pueden") } coronar con { $reply }.
