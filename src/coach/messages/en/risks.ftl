### What a move risks at once.

risk-mate = { SIDE($side) } can mate with { $reply }.
risk-capture = { SIDE($side) } can take { YOUR_AT($victim) } with { $reply }.
risk-promotion = { SIDE($side) } can promote with { $reply }.
