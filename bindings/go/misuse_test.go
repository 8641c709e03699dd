package yendor

import (
	"errors"
	"fmt"
	"io"
	"os"
	"strconv"
	"strings"
	"sync"
	"testing"
)

func must[Result any](result Result, err error) Result {
	if err != nil {
		panic(err)
	}
	return result
}

func errorOf[Result any](_ Result, err error) error { return err }

func TestEachMistakeHasItsKind(t *testing.T) {
	game, closed := must(NewGame(Rules{}, Hero{})), must(NewGame(Rules{}, Hero{}))
	closed.Close()
	closed.Close()
	hash := must(game.Hash())
	for kind, mistakes := range map[error][]error{
		ErrClosed:      {errorOf(closed.Hash()), errorOf(closed.Clone()), errorOf(new(Game).Save()), errorOf(game.PlayScript(nil))},
		ErrRejected:    {errorOf(game.Step(Action{Verb: 999})), errorOf(game.Step(Action{Verb: Move, Target: 99}))},
		ErrBadInput:    {errorOf(OpenSave(nil)), errorOf(OpenRecording(must(game.Save()))), errorOf(game.Events(7)), errorOf(game.Observe(7))},
		ErrCheckFailed: {errorOf(game.Play("expect hero.hp == 0"))},
	} {
		for index, err := range mistakes {
			if !errors.Is(err, kind) {
				t.Errorf("mistake %d gave %v, not %v", index, err, kind)
			}
		}
	}
	if must(game.Hash()) != hash {
		t.Error("a mistake changed the game")
	}
}

func TestWhatFailedToOpenActsAsClosed(t *testing.T) {
	game, _ := OpenSave(nil)
	recording, _ := OpenRecording(nil)
	scenario, _ := ParseScenario(Rules{}, []byte("="), "")
	for index, err := range []error{errorOf(game.Hash()), errorOf(recording.Events(0, HeroView)), errorOf(scenario.Title())} {
		if !errors.Is(err, ErrClosed) {
			t.Errorf("use %d gave %v", index, err)
		}
	}
	for _, each := range []io.Closer{game, recording, scenario} {
		if err := each.Close(); err != nil {
			t.Error(err)
		}
	}
}

func TestLookingAtASquare(t *testing.T) {
	scenario := must(ParseScenario(Rules{}, []byte("title = 'Pool'\nmap = '@{'"), ""))
	game := must(scenario.Start())
	stats := must(game.Observe(HeroView)).Stats
	beside := Square{stats["x"] + 1, stats["y"]}
	if said := must(game.Step(LookAt(beside)))[0].Message; !strings.Contains(said, "fountain") {
		t.Error(said)
	}
	if err := errorOf(game.Step(LookAt(Square{beside.X + Columns, beside.Y - 1}))); !errors.Is(err, ErrRejected) {
		t.Error(err)
	}
	if title := must(scenario.Title()); title != "Pool" {
		t.Error(title)
	}
}

func TestAStepOutOfRangeDoesNotWrapRound(t *testing.T) {
	game := must(NewGame(Rules{}, Hero{}))
	if err := game.Record(true); err != nil {
		t.Fatal(err)
	}
	recording := must(OpenRecording(must(game.Recording())))
	for _, step := range []int{-1, 1 << 32} {
		if err := errorOf(recording.Observe(step, HeroView)); !errors.Is(err, ErrBadInput) {
			t.Errorf("step %d gave %v", step, err)
		}
	}
}

func TestBadInputNamesItsCause(t *testing.T) {
	err := errorOf(ParseScenario(Rules{}, []byte("\ndepht = 3"), "my.toml"))
	if !strings.HasPrefix(fmt.Sprint(err), "my.toml:2:") {
		t.Error(err)
	}
}

func TestGoroutinesTakeTurnsAtOneGame(t *testing.T) {
	game := must(must(ParseScenario(Rules{}, []byte("map = '@'"), "")).Start())
	var group sync.WaitGroup
	for player := 0; player < 4; player++ {
		group.Add(1)
		go func() {
			defer group.Done()
			for step := 0; step < 100; step++ {
				must(game.Step(Action{Verb: Wait}))
				must(game.Observe(HeroView))
			}
		}()
	}
	group.Wait()
	if steps := must(game.Summary()).Steps; steps != 400 {
		t.Errorf("%d steps", steps)
	}
}

func TestGamesThatAreDroppedAreFreed(t *testing.T) {
	game := must(NewGame(Rules{}, Hero{}))
	games, err := strconv.Atoi(os.Getenv("YENDOR_GAMES"))
	if err != nil {
		games = 50000
	}
	for ; games > 0; games-- {
		must(game.Clone())
	}
	if pages := must(strconv.Atoi(strings.Fields(string(must(os.ReadFile("/proc/self/statm"))))[1])); pages > 125000 {
		t.Errorf("%d pages", pages)
	}
}

func TestASaveKeepsItsContent(t *testing.T) {
	rules := Rules{Content: must(ReadContent("../tests/content"))}
	scenario := must(ParseScenario(rules, []byte("map = '@g'\nlegend.g = { monster = 'grue' }"), ""))
	game := must(OpenSave(must(must(scenario.Start()).Save())))
	must(game.Play("expect count(grue) == 1"))
	if _, err := ReadContent("examples"); !errors.Is(err, os.ErrNotExist) {
		t.Error(err)
	}
}
