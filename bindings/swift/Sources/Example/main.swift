import Chess

var game = Game()
try game.play("e4")
let reply = try game.choose(Search(level: 8))
print("move:", try game.position.formatMove(reply.move))
