package sgf_test

import (
	"fmt"
	"reflect"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/traditionalchinese"
	"golang.org/x/text/encoding/unicode"

	"github.com/tachiai-go/keeper/internal/sgf"
	"github.com/tachiai-go/keeper/test/testkit"
)

func read(text string) (games []sgf.MainLine, err error) {
	for g, err := range sgf.Read([]byte(text), nil) {
		if err != nil {
			return games, err
		}
		games = append(games, g)
	}
	return games, nil
}

func TestARecordReadsTheSameHoweverItIsSaved(t *testing.T) {
	const clean = "(;SZ[9]AB[aa][bb];W[cc];B[])"
	want := testkit.Must(read(clean))
	for name, text := range map[string]string{
		"CRLF and space":     "(\r\n;SZ [ 9 ]\r\n\tAB[aa]\r\n[bb]\r\n;W[cc]\r\n;B[ ]\r\n)\r\n",
		"typed names":        "(;Size[9]Ab[aa][bb];w[cc];b[])",
		"in a mail":          "Subject: our game (the second) (;-)\n\n" + clean + "\n-- \nsent (late)\x1a",
		"long names":         "(;SiZe[9]AddBlack[aa][bb];White[cc];Black[])",
		"no first semicolon": "(SZ[9]AB[aa][bb];W[cc];B[])",
		"a wrapped value":    "(;SZ[9]AB[a\\\r\na][bb];W[cc];B[])",
		"variations":         "(;SZ[9]AB[aa][bb](;W[cc](;B[])(;B[dd]C[\\] ) (;]))(;W[ee]))",
	} {
		if got, err := read(text); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s: %v, %v", name, got, err)
		}
	}
}

// In each of these, the character's second byte is that of a backslash or a bracket.
func TestCAIsAppliedBeforeParsing(t *testing.T) {
	for _, c := range []struct {
		name, text string
		encoding   encoding.Encoding
	}{{"Shift_JIS", "評表", japanese.ShiftJIS}, {"gb2312", "乚乗", simplifiedchinese.GBK}, {"Big5", "功", traditionalchinese.Big5},
		{"CP932", "表", japanese.ShiftJIS}, {"cp936", "乗", simplifiedchinese.GBK}, {"MS950", "功", traditionalchinese.Big5},
		{"ISO-2022-JP", "歳殺", japanese.ISO2022JP}, {"Shift_JIS", "表", unicode.UTF8}} {
		games, err := read(testkit.Must(c.encoding.NewEncoder().String(fmt.Sprintf("(;C[%s]CA[%s];B[aa])", c.text, c.name))))
		if err != nil || games[0].Info("C") != c.text || games[0].Info("B") != "aa" || games[0].Warnings != nil {
			t.Errorf("%s: %v, %v", c.name, games, err)
		}
	}
}

func TestFlawsThatCanBeReadPastAreNamed(t *testing.T) {
	for text, want := range map[string]string{
		"(;B[aa];W[bb]":                   `no closing ")"`,
		"(;B[aa]\nC[rank [5k] ok];W[bb])": "part of a value, first on line 2",
		"(;B[aa]C[a [3k]: hi :)\nb [1d]: (you too) ;)](;W[bb]))": "part of a value",
		"(;B[aa]\nC[ha :] ok];W[bb])":                            "outside any property, first on line 2",
		"(;B[aa]C[:] Bad. HAHA, B is OK];W[bb])":                 "outside any property",
		"(;PB[\x83]];W[bb])":                                     "--charset",
	} {
		games, err := read(text)
		if err != nil || games[0].Info("W") != "bb" || !strings.Contains(strings.Join(games[0].Warnings, ""), want) {
			t.Errorf("%q: %v, %v", text, games, err)
		}
	}
}

func TestDamageThatCouldChangeTheResultIsAnError(t *testing.T) {
	for text, want := range map[string]string{
		"(;EV[\x95\\]KM[6.5];B[aa])":         "runs on into KM, which would be lost: the file is not UTF-8",
		"(;CA[UTF-8]EV[\x95\\]\nKoMi[6.5])":  "--charset",
		"(;B[aa]C[\x95\\])":                  "--charset",
		`(;B[aa]C[hmm :-\];W[bb];B[cc])`:     "runs on into W",
		"(;EV[cup RE[B+R];B[aa])":            "runs on into RE",
		`(;B[aa](;W[bb]C[\])(;C[or];B[cc]))`: "runs on into C",
		"(;B[aa]C[ha :] ok :)];W[bb])":       "moves after it would be lost",
		"(;B[aa](;W[bb]C[:] (ok)](;B[cc])))": "moves after it would be lost",
		"(;B[aa]C[:];)](;W[bb]))":            "moves after it would be lost",
		"(;B[aa]);W[bb])":                    "moves after it would be lost",
		";KM[6.5];B[aa](;W[bb])(;W[cc]))":    "outside any game",
		"(;TM[60]PW[\x95\\]TC[3]TT[30])":     "runs on into TC",
		"(;B[aa]C[\x95\\]BL[30];W[bb])":      "runs on into BL",
		"(;B[aa];Wbb];Bcc];W[dd])":           `"Wbb]" is not a whole property`,
		"(;B[aa];\n[bb])":                    `line 2: "[bb]" is not a whole property`,
		"(;AB[aa]bb];W[cc])":                 "not a whole property",
		"(;B[aa];W])":                        "not a whole property",
		"(;SZ[9]KM6.5];B[aa])":               "not a whole property",
		"(;SZ[9]KM=6.5;B[aa])":               "not a whole property",
		"(;SZ[9]KM［6.5］;B[aa])":              "not a whole property",
		"(;SZ[9]K\r\nM[6.5];B[aa])":          "not a whole property",
		"(;SZ[9]REW+R];B[aa])":               "not a whole property",
		"(;SZ[9]RUJapanese];B[aa])":          "not a whole property",
	} {
		if games, err := read(text); len(games) > 0 || err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: %v, %v; want %s", text, games, err, want)
		}
	}
}

func TestUndecodedTextIsReadWhereItCannotMatter(t *testing.T) {
	games, err := read("(;PB[Jos\xe9]PW[\x95\\]EV[cup]KM[6.5];B[aa])")
	if err != nil || games[0].Info("KM") != "6.5" || games[0].Info("B") != "aa" || !games[0].Undecoded {
		t.Errorf("%v, %v", games, err)
	}
}

func TestAnErrorKeepsTheGamesBeforeIt(t *testing.T) {
	for want, text := range map[string]string{
		`line 3: a value has no closing "]"`: "\n\n(;B[a",
		"nested past the limit":              strings.Repeat("(;", 10_001),
		"100000 nodes":                       "(" + strings.Repeat(";", 100_001),
		"1000000 values":                     "(;TB" + strings.Repeat("[]", 1_000_001),
	} {
		if games, err := read("(;B[aa])(;B[bb])" + text); len(games) != 2 || err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%d games and %v, want %s", len(games), err, want)
		}
	}
	for text, want := range map[string]string{"": "no SGF record", "<html>(404)": "no SGF record", "PK\x03\x04\x00(;)": "no SGF record", strings.Repeat(" ", sgf.MaxBytes+1): "over the limit"} {
		if _, err := read(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func FuzzAMainLineWrittenOutReadsTheSame(f *testing.F) {
	f.Add("(;FF[4]CA[GBK]C[a\\]\x81\x5d];B[aa](;W[bb]TB[aa:cc][dd])(;W[]))(;)")
	f.Add("x(SiZe[9] ? ;B[aa]")
	escape := strings.NewReplacer(`\`, `\\`, `]`, `\]`)
	// Without these, a value could look damaged, or as if CA still applied.
	plain := strings.NewReplacer("[", "", "\x1b", "")
	f.Fuzz(func(t *testing.T, text string) {
		games, _ := read(text)
		for _, g := range games {
			out := "(;;" // two empty nodes keep the opening plain
			for _, node := range g.Nodes {
				out += ";"
				for _, p := range node {
					out += p.Name
					for i, v := range p.Values {
						p.Values[i] = strings.TrimSpace(strings.ToValidUTF8(plain.Replace(v), "?"))
						out += "[" + escape.Replace(p.Values[i]) + "]"
					}
				}
			}
			if again, err := read(out + ")"); err != nil || len(again) != 1 || fmt.Sprintf("%q", again[0].Nodes[2:]) != fmt.Sprintf("%q", g.Nodes) {
				t.Errorf("%q reads back as %v (%v)", g.Nodes, again, err)
			}
		}
	})
}
