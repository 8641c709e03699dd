package yendor

// #include <yendor/yendor.h>
import "C"

import "unsafe"

// View is whose eyes to look through.
type View int32

// HeroView has only what the hero knows.
const (
	HeroView  View = C.YD_VIEW_HERO
	AllSeeing View = C.YD_VIEW_ALL_SEEING
)

// The size of the map.
const (
	Columns = C.YD_COLUMNS
	Rows    = C.YD_ROWS
)

// Square is a place on the map. The zero value is nowhere.
type Square struct{ X, Y int }

// Event is a fact, and the rule that made it so. The C header says what each kind's fields mean.
type Event struct {
	_ growing

	Kind, Rule, Message, Key  string
	Step, Turn                int
	Perceived                 bool
	Actor, Target, Item       string
	ActorID, TargetID, ItemID uint32
	ItemLetter                rune
	ItemCount, Amount         int
	From, To                  Square
	Path                      []Square
	Word, Alignment           string
}

// Item is a stack in the pack.
type Item struct {
	_ growing

	Letter rune
	Text   string
	Count  int
	Glyph  int16
}

// Observation is what a game or a recording shows. Each map is indexed by y and then x.
type Observation struct {
	_ growing

	Glyphs    [Rows][Columns]int16
	Symbols   [Rows][Columns]byte
	Colors    [Rows][Columns]uint8
	Stats     map[string]int
	Message   string
	Inventory []Item
}

// reader lets a game and a playback, which have different functions, be read alike.
type reader struct {
	*scratch
	view       C.yd_view
	eventCount func() C.size_t
	event      func(C.size_t, *C.yd_event) C.yd_status
	eventText  func(C.size_t, *C.yd_buffer) C.yd_status
	eventPath  func(C.size_t, *C.yd_point, C.size_t) C.yd_status
	observe    func(*C.yd_observation) C.yd_status
	itemText   func(C.uint32_t, *C.yd_buffer) C.yd_status
}

func squareOf(at C.yd_point) Square { return Square{int(at.x), int(at.y)} }

func (r reader) events() ([]Event, error) {
	if r.view != C.YD_VIEW_HERO && r.view != C.YD_VIEW_ALL_SEEING {
		return nil, &failure{ErrBadInput, "unknown view"}
	}
	events := make([]Event, r.eventCount())
	for index := range events {
		var err error
		if events[index], err = r.eventAt(C.size_t(index)); err != nil {
			return nil, err
		}
	}
	return events, nil
}

func (r reader) eventAt(index C.size_t) (Event, error) {
	facts := C.yd_event{size: C.sizeof_yd_event}
	if err := r.check(r.event(index, &facts)); err != nil {
		return Event{}, err
	}
	points := make([]C.yd_point, facts.path_length+1)
	if err := r.check(r.eventPath(index, &points[0], C.size_t(len(points)))); err != nil {
		return Event{}, err
	}
	var path []Square
	for _, at := range points[:facts.path_length] {
		path = append(path, squareOf(at))
	}
	message, err := r.read(usualText, func(out *C.yd_buffer) C.yd_status { return r.eventText(index, out) })
	return Event{
		Kind: nameIn(C.YD_TABLE_EVENT_KINDS, int(facts.kind)),
		Rule: C.GoString(facts.rule), Message: string(message), Key: C.GoString(facts.key),
		Step: int(facts.step), Turn: int(facts.turn), Perceived: facts.perceived != 0,
		Actor: C.GoString(facts.actor), ActorID: uint32(facts.actor_id),
		Target: C.GoString(facts.target), TargetID: uint32(facts.target_id),
		Item: C.GoString(facts.item), ItemID: uint32(facts.item_id),
		ItemLetter: rune(facts.item_letter), ItemCount: int(facts.item_count),
		From: squareOf(facts.from), To: squareOf(facts.to), Path: path,
		Amount: int(facts.amount), Word: C.GoString(facts.word),
		Alignment: nameIn(C.YD_TABLE_ALIGNMENTS, int(facts.alignment)),
	}, err
}

func (r reader) observation() (*Observation, error) {
	const mostStats, mostLetters = 256, 52
	glyphs := &allocate[[Rows][Columns]int16](r.scratch, 1)[0]
	maps := allocate[[Rows][Columns]byte](r.scratch, 2)
	stats := allocate[C.int32_t](r.scratch, mostStats)
	pack := allocate[C.yd_item](r.scratch, mostLetters)
	request := C.yd_observation{
		size: C.sizeof_yd_observation, view: r.view,
		glyphs:  (*C.int16_t)(unsafe.Pointer(glyphs)),
		symbols: (*C.char)(unsafe.Pointer(&maps[0])),
		colors:  (*C.uint8_t)(unsafe.Pointer(&maps[1])),
		stats:   &stats[0], stats_capacity: mostStats,
		inventory: &pack[0], inventory_capacity: mostLetters,
	}
	// The first pass mostly suffices, and otherwise tells how long the message is.
	for request.message_length >= request.message_capacity {
		request.message_capacity = request.message_length + usualText
		request.message = &allocate[C.char](r.scratch, int(request.message_capacity))[0]
		if err := r.check(r.observe(&request)); err != nil {
			return nil, err
		}
	}
	seen := &Observation{
		Glyphs: *glyphs, Symbols: maps[0], Colors: maps[1],
		Stats: map[string]int{}, Message: C.GoString(request.message),
	}
	for index := 0; index < int(request.stats_count) && index < mostStats; index++ {
		seen.Stats[nameIn(C.YD_TABLE_STATS, index)] = int(stats[index])
	}
	for index := 0; index < int(request.inventory_count) && index < mostLetters; index++ {
		item := pack[index]
		text, err := r.read(usualText, func(out *C.yd_buffer) C.yd_status { return r.itemText(item.object, out) })
		if err != nil {
			return nil, err
		}
		seen.Inventory = append(seen.Inventory, Item{
			Letter: rune(item.object), Text: string(text), Count: int(item.count), Glyph: int16(item.glyph),
		})
	}
	return seen, nil
}
