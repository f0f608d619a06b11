### Why a move was bad: mates, stalemates and material.
