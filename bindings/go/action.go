package yendor

// #include <yendor/yendor.h>
import "C"

// Verb says what an action does.
type Verb uint32

// The C header says which parts of an Action each verb uses.
const (
	Wait   Verb = C.YD_VERB_WAIT
	Move   Verb = C.YD_VERB_MOVE
	Search Verb = C.YD_VERB_SEARCH
	Attack Verb = C.YD_VERB_ATTACK
	Chat   Verb = C.YD_VERB_CHAT
	Throw  Verb = C.YD_VERB_THROW
	Zap    Verb = C.YD_VERB_ZAP
	Answer Verb = C.YD_VERB_ANSWER
	Drop   Verb = C.YD_VERB_DROP
	Pickup Verb = C.YD_VERB_PICKUP
	Apply  Verb = C.YD_VERB_APPLY
	Read   Verb = C.YD_VERB_READ
	Offer  Verb = C.YD_VERB_OFFER
	Wear   Verb = C.YD_VERB_WEAR
	Remove Verb = C.YD_VERB_REMOVE
	Wield  Verb = C.YD_VERB_WIELD
	Eat    Verb = C.YD_VERB_EAT
	Quaff  Verb = C.YD_VERB_QUAFF
	Pray   Verb = C.YD_VERB_PRAY
	Look   Verb = C.YD_VERB_LOOK
	Up     Verb = C.YD_VERB_UP
	Down   Verb = C.YD_VERB_DOWN
	Quit   Verb = C.YD_VERB_QUIT
	Open   Verb = C.YD_VERB_OPEN
	Close  Verb = C.YD_VERB_CLOSE
	Kick   Verb = C.YD_VERB_KICK
	Put    Verb = C.YD_VERB_PUT
	Take   Verb = C.YD_VERB_TAKE
	Dip    Verb = C.YD_VERB_DIP
	Sit    Verb = C.YD_VERB_SIT
	Pay    Verb = C.YD_VERB_PAY
	Give   Verb = C.YD_VERB_GIVE
	Touch  Verb = C.YD_VERB_TOUCH
	Invoke Verb = C.YD_VERB_INVOKE
)

func (v Verb) String() string { return nameIn(C.YD_TABLE_VERBS, int(v)) }

// The directions that an action can have as its target.
const (
	North     = C.YD_DIRECTION_N
	East      = C.YD_DIRECTION_E
	South     = C.YD_DIRECTION_S
	West      = C.YD_DIRECTION_W
	NorthEast = C.YD_DIRECTION_NE
	SouthEast = C.YD_DIRECTION_SE
	SouthWest = C.YD_DIRECTION_SW
	NorthWest = C.YD_DIRECTION_NW
	Upward    = C.YD_DIRECTION_UP
	Downward  = C.YD_DIRECTION_DOWN
	Self      = C.YD_DIRECTION_SELF
)

// Underfoot, plus a place in the pile from 0 at the top, names an item on the floor.
const Underfoot = C.YD_OBJECT_UNDERFOOT

// Action is a verb with whichever parts it takes, as in Action{Verb: Throw, Object: 'b', Target: East}.
type Action struct {
	_ struct{} // As growing, but actions can be compared and be the keys of a map.

	Verb Verb
	// Object is a letter in the pack, '$' for the purse, or an item Underfoot. For Answer it is a
	// suggestion's number, from 1.
	Object uint32
	// Target is a direction. For Put and Dip it is an item, named as an object is; for Take, a place
	// in the container from 1; and for Look, a square, as LookAt gives it.
	Target uint32
	// Count is how many of a stack; 0 for all.
	Count int32
}

// InvokeAt gives the action that aims the patron's power at a square.
func InvokeAt(at Square) Action { return Action{Verb: Invoke, Target: LookAt(at).Target} }

// LookAt gives the action that looks at a square. One that is off the map is rejected when played.
func LookAt(at Square) Action {
	place := at.Y*Columns + at.X
	if at.X < 1 || at.X >= Columns || at.Y < 0 || at.Y >= Rows {
		place = Rows * Columns
	}
	return Action{Verb: Look, Target: C.YD_TARGET_SQUARE + uint32(place)}
}
