// A program written against version 1.0 of the Go package, which every 1.x must compile and run.
// Never edit it to make it pass. It uses every public name, and of the rules assumes only that a
// vault's guard comes and asks something.
package client

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"reflect"
	"testing"

	"yendor"
)

const (
	room = `title = "A room"
map = '@..g'
legend.g = { monster = "grue" }
hero = { gold = 9, items = ["sack"] }
script = "look"`
	vault = `depth = 12
map = "----\n|.@|   #\n|..|   #\n----   #"
room = [{ kind = "vault", at = "@" }]`
	grue = "[grue]\nsymbol = \"g\"\nlevel = 2\nspeed = 0\n"
)

func check(err error) {
	if err != nil {
		panic(err)
	}
}

func must[Result any](result Result, err error) Result {
	check(err)
	return result
}

func errorOf[Result any](_ Result, err error) error { return err }

func same[Value any](t *testing.T, got, wanted Value) {
	t.Helper()
	if !reflect.DeepEqual(got, wanted) {
		t.Errorf("got %v, not %v", got, wanted)
	}
}

func TestVerbsAndDirections(t *testing.T) {
	for index, verb := range []yendor.Verb{
		yendor.Wait, yendor.Move, yendor.Search, yendor.Attack, yendor.Chat, yendor.Throw, yendor.Zap,
		yendor.Answer, yendor.Drop, yendor.Pickup, yendor.Apply, yendor.Read, yendor.Offer, yendor.Wear,
		yendor.Remove, yendor.Wield, yendor.Eat, yendor.Quaff, yendor.Pray, yendor.Look, yendor.Up,
		yendor.Down, yendor.Quit, yendor.Open, yendor.Close, yendor.Kick, yendor.Put, yendor.Take,
		yendor.Dip, yendor.Sit, yendor.Pay, yendor.Give, yendor.Touch, yendor.Invoke,
	} {
		same(t, verb, yendor.Verb(index+1))
	}
	same(t, []uint32{
		yendor.North, yendor.East, yendor.South, yendor.West, yendor.NorthEast, yendor.SouthEast,
		yendor.SouthWest, yendor.NorthWest, yendor.Upward, yendor.Downward, yendor.Self, yendor.Underfoot,
	}, []uint32{1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 256})
	same(t, yendor.Move.String(), "move")
	at := yendor.Square{X: 2, Y: 1}
	same(t, yendor.LookAt(at), yendor.Action{Verb: yendor.Look, Target: 338})
	same(t, yendor.InvokeAt(at), yendor.Action{Verb: yendor.Invoke, Target: 338})
}

func TestANewGame(t *testing.T) {
	game := must(yendor.NewGame(
		yendor.Rules{Ruleset: "guide", Options: "vault_leave=nethack"},
		yendor.Hero{Seed: 7, Name: "Ada", Role: "wizard", Alignment: "neutral", Assisted: true},
	))
	var summary yendor.Summary = must(game.Summary())
	same(t, []string{summary.Status, summary.Role, summary.CauseOfDeath}, []string{"playing", "wizard", ""})
	same(t, summary.Seed, uint64(7))
	same(t, summary.Steps == 0 && summary.Turn >= 0 && summary.Score >= 0, true)
	var hash uint64 = must(game.Hash())
	same(t, must(must(game.Clone()).Hash()), hash)
	same(t, must(must(yendor.OpenSave(must(game.Save()))).Hash()), hash)
	check(game.Reseed(8))
	same(t, must(game.Hash()) != hash, true)
}

func checkEvent(t *testing.T, event yendor.Event) {
	_ = []string{event.Message, event.Key, event.Actor, event.Target, event.Item, event.Word, event.Alignment}
	_ = []int{event.Step, event.Turn, event.Amount, event.ItemCount}
	_ = []uint32{event.ActorID, event.TargetID, event.ItemID}
	_, _ = []rune{event.ItemLetter}, []bool{event.Perceived}
	same(t, event.Kind != "" && event.Rule != "", true)
	for _, at := range append(event.Path, event.From, event.To) {
		same(t, at == yendor.Square{} || at.X < yendor.Columns && at.Y < yendor.Rows, true)
	}
}

func checkObservation(t *testing.T, seen *yendor.Observation) {
	var (
		_    [21][80]int16 = seen.Glyphs
		_    [21][80]uint8 = seen.Colors
		_    string        = seen.Message
		item yendor.Item   = seen.Inventory[0]
	)
	same(t, seen.Symbols[seen.Stats["y"]][seen.Stats["x"]], byte('@'))
	same(t, item.Letter, 'a')
	same(t, item.Count, 1)
	same(t, item.Glyph > int16(0) && item.Text != "", true)
}

func TestPlaying(t *testing.T) {
	directory := t.TempDir()
	check(os.WriteFile(filepath.Join(directory, "monsters.toml"), []byte(grue), 0o600))
	content := []yendor.File{{Name: "monsters.toml", Text: grue}}
	same(t, must(yendor.ReadContent(directory)), content)
	var scenario *yendor.Scenario = must(yendor.ParseScenario(yendor.Rules{Content: content}, []byte(room), "room.toml"))
	same(t, must(scenario.Title()), "A room")
	var game *yendor.Game = must(scenario.StartWithSeed(3))
	checkObservation(t, must(game.Observe(yendor.HeroView)))
	legal := map[yendor.Action]bool{}
	for _, action := range must(game.LegalActions()) {
		legal[action] = true
	}
	same(t, legal[yendor.Action{Verb: yendor.Wait}], true)
	events := append(must(game.PlayScript(scenario)), must(game.Play("look"))...)
	must(game.Step(yendor.Action{Verb: yendor.Put, Object: '$', Target: 'a', Count: 4}))
	same(t, len(events) > 0, true)
	var view yendor.View = yendor.AllSeeing
	for _, event := range append(events, must(game.Events(view))...) {
		checkEvent(t, event)
	}
	check(io.Closer(scenario).Close())
}

func TestAPrompt(t *testing.T) {
	game := must(must(yendor.ParseScenario(yendor.Rules{}, []byte(vault), "")).Start())
	for must(game.Prompt()) == nil {
		must(game.Step(yendor.Action{Verb: yendor.Wait}))
	}
	var prompt *yendor.Prompt = must(game.Prompt())
	same(t, prompt.Form == "text" && prompt.Topic != "" && prompt.Question != "", true)
	inWords := must(must(game.Clone()).Answer(prompt.Suggestions[0]))
	same(t, must(game.Step(yendor.Action{Verb: yendor.Answer, Object: 1})), inWords)
}

func TestRecordings(t *testing.T) {
	game := must(yendor.NewGame(yendor.Rules{}, yendor.Hero{Seed: 5, Name: "Ada", Role: "wizard"}))
	check(game.Record(true))
	events := must(game.Step(yendor.Action{Verb: yendor.Look}))
	var recording *yendor.Recording = must(yendor.OpenRecording(must(game.Recording())))
	same(t, []int{recording.FirstStep, recording.LastStep}, []int{0, 1})
	same(t, []any{recording.CutShort, recording.Seed, recording.Name, recording.Role}, []any{false, uint64(5), "Ada", "wizard"})
	var found yendor.Verification = must(recording.Verify(yendor.VerifyOptions{Standard: true}))
	same(t, []any{found.Verified, found.Step, found.Message}, []any{true, 1, ""})
	step := must(game.Summary()).Steps
	same(t, must(must(recording.Game(step)).Hash()), must(game.Hash()))
	same(t, must(recording.Events(step, yendor.HeroView)), events)
	same(t, must(recording.Observe(step, yendor.HeroView)).Stats, must(game.Observe(yendor.HeroView)).Stats)
	check(io.Closer(recording).Close())
}

func TestErrors(t *testing.T) {
	game := must(yendor.NewGame(yendor.Rules{}, yendor.Hero{}))
	same(t, errors.Is(errorOf(game.Step(yendor.Action{Verb: yendor.Move})), yendor.ErrRejected), true)
	same(t, errors.Is(errorOf(game.Play("expect hero.hp == 0")), yendor.ErrCheckFailed), true)
	err := errorOf(yendor.OpenSave([]byte("junk")))
	same(t, errors.Is(err, yendor.ErrBadInput) && !errors.Is(err, yendor.ErrFault), true)
	check(io.Closer(game).Close())
	same(t, errors.Is(errorOf(game.Clone()), yendor.ErrClosed), true)
}
