package main

import (
	"fmt"

	"github.com/tachiai-go/keeper/attest"
)

type keygenCmd struct {
	File string `arg:"" optional:"" default:"referee.key" type:"path" help:"The new file, made with mode 0600. An existing one is never replaced."`
	JSON bool   `help:"Print one line of JSON."`
}

func (keygenCmd) Help() string {
	return "The key is written to the file alone; its address is printed.\n\nExample:\n\n\tkeeper keygen referee.key"
}

func (c keygenCmd) Run() error {
	key := attest.NewKey()
	if err := key.Save(c.File); err != nil {
		return err
	}
	if c.JSON {
		return printJSON(map[string]any{"file": c.File, "address": key.Address()})
	}
	_, err := fmt.Printf("%s holds the key of %s\n", c.File, key.Address())
	return err
}
