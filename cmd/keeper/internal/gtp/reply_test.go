package gtp

import (
	"errors"
	"io"
	"strings"
	"testing"
)

func firstReply(output string) (reply, error) {
	return newReplies(strings.NewReader(output), func(string) {}).next()
}

func TestRepliesAreReadAsEnginesWriteThem(t *testing.T) {
	for output, want := range map[string]reply{
		"= D4\n\n":                          {true, "D4"},
		"=\n\n":                             {true, ""},
		"= \r\n\r\n":                        {true, ""},
		"=12 pass\n\n":                      {true, "pass"},
		"?3 illegal move\n\n":               {false, "illegal move"},
		"=\tA1\tB1\nC1 \n\n= next\n\n":      {true, "A1 B1\nC1"},
		"= \nA1\n= B1\n\n":                  {true, "A1\n= B1"},
		"= Number #1\x07\n\n":               {true, "Number #1"},
		"\n=====\nWelcome!\n\n\n= 2\n\n":    {true, "2"},
		"\ufeffloading\r\n= resign\r\n\r\n": {true, "resign"},
	} {
		if got, err := firstReply(output); got != want || err != nil {
			t.Errorf("%q gave %+v, %v", output, got, err)
		}
	}
}

func TestAReplyMustEnd(t *testing.T) {
	if _, err := firstReply("= D4\n"); !errors.Is(err, io.EOF) {
		t.Errorf("a reply cut short gave %v", err)
	}
	for _, flood := range []string{"= " + strings.Repeat("x", 2*maxReply), strings.Repeat("chatter\n", maxReply/4)} {
		if _, err := firstReply(flood); !errors.Is(err, errTooLong) {
			t.Errorf("a flood gave %v", err)
		}
	}
}

func FuzzReply(f *testing.F) {
	for _, seed := range []string{"= D4\n\n", "?1 no\r\n\r\n", "hello\n=\tA1\nB2\n\n", "=\n\x00\n", "= \xff\u0085\n \n", "= a\n\u00a0\nb\n\n"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, output string) {
		r, err := firstReply(output)
		if err != nil {
			return
		}
		if strings.ContainsFunc(r.text, func(c rune) bool { return c != '\n' && clean(c) != c }) {
			t.Fatalf("a control character is left in %q", r.text)
		}
		written := map[bool]string{true: "= ", false: "? "}[r.ok] + r.text + "\n\n"
		for _, form := range []string{written, strings.ReplaceAll(written, "\n", "\r\n")} {
			if again, err := firstReply(form); again != r || err != nil {
				t.Fatalf("%+v, written as %q, reads back as %+v, %v", r, form, again, err)
			}
		}
	})
}
