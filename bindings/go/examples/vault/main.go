// Waits in a vault for the guard's question, and tries each suggested answer on a clone.
//
//	go run . examples/vault.toml
package main

import (
	"fmt"
	"log"
	"os"

	"yendor"
)

func must[Result any](result Result, err error) Result {
	if err != nil {
		log.Fatal(err)
	}
	return result
}

func main() {
	path := os.Args[1]
	game := must(must(yendor.ParseScenario(yendor.Rules{}, must(os.ReadFile(path)), path)).Start())
	defer game.Close()
	for must(game.Prompt()) == nil {
		must(game.Step(yendor.Action{Verb: yendor.Wait}))
	}

	for _, name := range must(game.Prompt()).Suggestions {
		fmt.Printf("Answering %q:\n", name)
		for _, event := range must(must(game.Clone()).Answer(name)) {
			if event.Message != "" {
				fmt.Printf("  %s [%s]\n", event.Message, event.Rule)
			}
		}
	}
}
