### The learner is "tú". The sides are "las blancas" and "las negras", with plural verbs.
### The cases "de" and "a" put that preposition first, and contract it: del caballo, a la torre, de ti.

# King, queen, rook, bishop and knight.
piece-letters = RDTAC

piece-pawn = peón
    .gender = masculine
    .plural = peones
piece-knight = caballo
    .gender = masculine
    .plural = caballos
piece-bishop = alfil
    .gender = masculine
    .plural = alfiles
piece-rook = torre
    .gender = feminine
    .plural = torres
piece-queen = dama
    .gender = feminine
    .plural = damas
piece-king = rey
    .gender = masculine
    .plural = reyes
piece-fu = fu
    .gender = masculine
    .plural = fu
piece-tokin = tokin
    .gender = masculine
    .plural = tokin
piece-princess = princesa
    .gender = feminine
    .plural = princesas
piece-soldier = soldado
    .gender = masculine
    .plural = soldados
piece-empress = emperatriz
    .gender = feminine
    .plural = emperatrices
piece-general = general
    .gender = masculine
    .plural = generales
piece-bear = oso
    .gender = masculine
    .plural = osos
piece-chariot = carro
    .gender = masculine
    .plural = carros

phrase-preposition = { $case ->
        [de] de{ " " }
        [a] a{ " " }
       *[nom] { "" }
    }
phrase-plural = { $number ->
        [plural] s
       *[singular] { "" }
    }
form-name = { phrase-preposition }{ $noun }
form-a = { phrase-preposition }{ $gender ->
        [feminine] una
       *[masculine] un
    } { $noun }
form-the = { $number ->
        [plural] { phrase-preposition }{ $gender ->
            [feminine] las
           *[masculine] los
        }
       *[singular] { $gender ->
            [feminine] { phrase-preposition }la
           *[masculine] { $case ->
                [de] del
                [a] al
               *[nom] el
            }
        }
    } { $noun }
form-own = { $side ->
        [you] { phrase-preposition }tu{ phrase-plural } { $noun }
        [white] { form-the } { $gender ->
            [feminine] blanca
           *[masculine] blanco
        }{ phrase-plural }
       *[black] { form-the } { $gender ->
            [feminine] negra
           *[masculine] negro
        }{ phrase-plural }
    }
form-several = { phrase-preposition }{ $count ->
        [2] dos
        [3] tres
        [4] cuatro
       *[other] { $count }
    } { $noun }
form-side = { phrase-preposition }{ $side ->
        [you] { $case ->
            [nom] tú
           *[other] ti
        }
        [white] las blancas
       *[black] las negras
    }
form-does = { $side ->
        [you] { $you }
       *[other] { form-side } { $they }
    }
form-at = { $piece } de { $square }
form-comma = { $first }, { $second }
form-and = { $first } y { $second }
form-tenths = { $whole },{ $tenth }
form-shown = { $count ->
        [0] { "" }
        [1] { " " }con { $line }
        [2] : { $line }
        [3] : { $line }
        [4] : { $line }
        [5] : { $line }
       *[other] , empezando por { $first }
    }
