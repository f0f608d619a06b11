package chess

import (
	"encoding/json"
	"fmt"
	"math/bits"
	"strconv"
)

// Square is one of A1 to H8, which are 0 to 63, or SquareNone. As text it is its name, such as "e4".
type Square int8

// File is from 0 for the a-file to 7.
func (s Square) File() int { return SquareFile(s) }

// Rank is from 0 for the first rank to 7.
func (s Square) Rank() int { return SquareRank(s) }

// String is its name, or "-" for SquareNone.
func (s Square) String() string {
	switch {
	case s == SquareNone:
		return "-"
	case !SquareIsValid(int(s)):
		return strconv.Itoa(int(s))
	}
	return SquareToText(s)
}

// MarshalText writes its name.
func (s Square) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText reads its name.
func (s *Square) UnmarshalText(text []byte) error {
	if string(text) == SquareNone.String() {
		*s = SquareNone
		return nil
	}
	return assign(s)(SquareFromText(string(text)))
}

// String is the move in UCI, such as "e7e8q". The zero value, which is no move, is "0000".
func (m Move) String() string {
	if text, isValid := m.uci(); isValid {
		return text
	}
	return fmt.Sprintf("{%v %v %v %v}", m.From, m.To, m.Promotion, m.Drop)
}

// MarshalText writes its UCI.
func (m Move) MarshalText() ([]byte, error) {
	if text, isValid := m.uci(); isValid {
		return []byte(text), nil
	}
	return nil, failure(ErrInvalidArgument, "move = %v", m)
}

// UnmarshalText reads its UCI.
func (m *Move) UnmarshalText(text []byte) error { return assign(m)(MoveFromUCI(string(text))) }

// Set is a set of squares or of motifs, in which bit n stands for the member n. In JSON it is a list of their names.
type Set[T Square | Motif] uint64

// SquareSet is a set of squares.
type SquareSet = Set[Square]

// MotifSet is a set of motifs.
type MotifSet = Set[Motif]

// SetOf makes a set. It leaves out SquareNone and MotifNone.
func SetOf[T Square | Motif](members ...T) (set Set[T]) {
	for _, member := range members {
		set |= 1 << uint(member)
	}
	return set
}

// Has says whether it has this member.
func (s Set[T]) Has(member T) bool { return s&SetOf(member) != 0 }

// Len is the number of its members.
func (s Set[T]) Len() int { return bits.OnesCount64(uint64(s)) }

// Members lists them, the lowest first.
func (s Set[T]) Members() []T {
	members := make([]T, 0, s.Len())
	for ; s != 0; s &= s - 1 {
		members = append(members, T(bits.TrailingZeros64(uint64(s))))
	}
	return members
}

func (s Set[T]) String() string { return fmt.Sprint(s.Members()) }

// MarshalJSON writes the list of its members.
func (s Set[T]) MarshalJSON() ([]byte, error) { return json.Marshal(s.Members()) }

// UnmarshalJSON reads the list of its members.
func (s *Set[T]) UnmarshalJSON(text []byte) error {
	var members []T
	err := json.Unmarshal(text, &members)
	return assign(s)(SetOf(members...), err)
}

// assign stores a call's result, unless the call has failed.
func assign[T any](target *T) func(T, error) error {
	return func(value T, err error) error {
		if err == nil {
			*target = value
		}
		return err
	}
}

// words are the names of a family's constants. One from a later release of the library is named by its number.
type words[T ~int32 | ~uint8] []struct {
	value T
	word  string
}

func (w words[T]) of(value T) string {
	for _, entry := range w {
		if entry.value == value {
			return entry.word
		}
	}
	return strconv.Itoa(int(value))
}

func (w words[T]) read(word string, target *T) error {
	for _, entry := range w {
		if entry.word == word {
			*target = entry.value
			return nil
		}
	}
	if number, err := strconv.Atoi(word); err == nil && int(T(number)) == number {
		*target = T(number)
		return nil
	}
	return failure(ErrInvalidArgument, "%q is no %T", word, *target)
}
