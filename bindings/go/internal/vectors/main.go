// Runs the shared test vectors; ../../../tests/vectors.txt describes them.
package main

import (
	"bufio"
	"fmt"
	"os"
	"strconv"
	"strings"

	"yendor"
)

var (
	game     *yendor.Game
	scenario *yendor.Scenario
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

func number(text string) uint64 { return must(strconv.ParseUint(text, 10, 64)) }

func report(events []yendor.Event, seen *yendor.Observation, hash uint64) {
	for _, e := range events {
		fmt.Printf("%s|%s|%d|%s|%s|%s|%d|%d,%d|%d|%s\n", e.Kind, e.Rule, e.Turn, e.Actor, e.Target,
			e.Item, e.Amount, e.To.X, e.To.Y, len(e.Path), e.Message)
	}
	glyphs, pack := 0, ""
	for at := 0; at < yendor.Rows*yendor.Columns; at++ {
		glyphs += at * int(seen.Glyphs[at/yendor.Columns][at%yendor.Columns])
	}
	for _, item := range seen.Inventory {
		pack += item.Text + ";"
	}
	fmt.Println("=", hash, glyphs, seen.Stats["hp"], pack, seen.Message)
}

func reportGame() {
	report(must(game.Events(yendor.AllSeeing)), must(game.Observe(yendor.HeroView)), must(game.Hash()))
}

func walk(steps uint64) {
	for ; steps > 0; steps-- {
		var legal []yendor.Action
		for _, action := range must(game.LegalActions()) {
			if action.Verb != yendor.Quit {
				legal = append(legal, action)
			}
		}
		if len(legal) == 0 {
			return
		}
		must(game.Step(legal[must(game.Hash())%uint64(len(legal))]))
		reportGame()
	}
}

func replay(path string) {
	recording := must(yendor.OpenRecording(must(os.ReadFile(path))))
	defer recording.Close()
	found := must(recording.Verify(yendor.VerifyOptions{}))
	game = must(recording.Game(found.Step - 1))
	report(must(recording.Events(found.Step, yendor.AllSeeing)),
		must(recording.Observe(found.Step, yendor.HeroView)), map[bool]uint64{true: 1}[found.Verified])
}

func obey(word, rest string) {
	defer func() {
		if err := recover(); err != nil {
			fmt.Println("!", err)
		}
	}()
	switch word {
	case "new":
		words := strings.Fields(rest)
		hero := yendor.Hero{Seed: number(words[0]), Role: words[1], Name: "Åsa"}
		game = must(yendor.NewGame(yendor.Rules{Ruleset: words[2]}, hero))
	case "scenario":
		scenario = must(yendor.ParseScenario(yendor.Rules{}, must(os.ReadFile(rest)), ""))
		game = must(scenario.Start())
	case "script":
		must(game.PlayScript(scenario))
	case "play":
		must(game.Play(rest))
	case "answer":
		must(game.Answer(rest))
	case "walk":
		walk(number(rest))
	case "clone":
		game = must(game.Clone())
	case "reseed":
		check(game.Reseed(number(rest)))
	case "save":
		check(os.WriteFile(rest, must(game.Save()), 0o644))
	case "open":
		game = must(yendor.OpenSave(must(os.ReadFile(rest))))
	case "record":
		check(game.Record(true))
	case "recording":
		check(os.WriteFile(rest, must(game.Recording()), 0o644))
	case "replay":
		replay(rest)
	}
}

func main() {
	for lines := bufio.NewScanner(os.Stdin); lines.Scan(); {
		word, rest, _ := strings.Cut(lines.Text(), " ")
		obey(word, rest)
		reportGame()
	}
}
