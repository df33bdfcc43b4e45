package replay

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/tachiai-go/keeper/attest"
	"github.com/tachiai-go/keeper/internal/sgf"
	"github.com/tachiai-go/keeper/test/testkit"
	"github.com/tachiai-go/keeper/transcript"
)

// playText replays the first game of a text, and checks its history with the verifier.
func playText(t *testing.T, text string) (Played, error) {
	t.Helper()
	for line, err := range sgf.Read([]byte(text), nil) {
		if err != nil {
			return Played{}, err
		}
		game, err := play(t.Context(), line)
		if _, invalid := attest.Verify(game.History); err == nil && invalid != nil {
			t.Errorf("%s: %v", text, invalid)
		}
		return game, err
	}
	panic("sgf.Read yields a game or an error")
}

func resultOf(result *transcript.Result) string {
	if result == nil {
		return "unfinished"
	}
	return result.Text
}

// matches compares a game's moves and result and then each warning, or else its error, with the
// parts of want that lie between bars.
func matches(t *testing.T, name string, g Played, err error, want string) {
	t.Helper()
	got := append([]string{fmt.Sprintf("%d moves, %s.", g.Moves, resultOf(g.Result))}, g.Warnings...)
	if err != nil {
		got = []string{err.Error()}
	}
	if !slices.EqualFunc(got, strings.Split(want, " | "), strings.Contains) {
		t.Errorf("%s: got %q, want %q", name, got, want)
	}
}

func check(t *testing.T, name, text, want string) Played {
	t.Helper()
	g, err := playText(t, text)
	matches(t, name, g, err, want)
	return g
}

// Black has 15 points if White's two stones at the left are dead, and 5 to White's 12 if not.
const walls = ";B[ca];W[da];B[cb];W[db];B[cc];W[dc];B[cd];W[dd];B[ce];W[de];B[];W[ab];B[];W[ac]"

func TestHowARecordEnds(t *testing.T) {
	for _, c := range []struct{ name, record, want string }{
		{"a count", "KM[0.5]RE[B+4.50]" + walls + ";B[];W[tt]TB[aa:be]TW[ea:ee]", "16 moves, B+4.5."},
		{"no marks, no dead", "KM[0.5]RE[B+4.5]" + walls + ";B[];W[]", "W+7.5. | differs from the record's B+4.5"},
		{"one mark kills a chain", "KM[5]RE[Draw]" + walls + ";B[];W[];TB[ab]", "16 moves, 0."},
		{"marks before the last stone are stale", "KM[0.5];B[aa]TW[aa];W[ee];B[];W[]", "W+0.5."},
		{"more passes are noise", walls + ";B[];W[];W[];B[];B[]TB[ab]", "19 moves, B+5."},
		{"play resumes", walls + ";B[];W[]TB[ab];B[];W[ad];B[];W[]TB[ab]", "20 moves, W+8."},
		{"but once", ";B[];W[];B[aa];W[];B[];W[bb]", "second pair of passes, at move 6"},
		{"territory stands for the passes", "RE[B+5]" + walls + "TB[ab]", "14 moves, B+5."},
		{"so does a board that counts to RE", "RE[W+7]" + walls, "14 moves, W+7."},
		{"a score alone does not", "RE[B+5]" + walls, "unfinished. | stops before the count"},
		{"a record that just stops", walls + ";B[]", "15 moves, unfinished."},
		{"or was saved in scoring", "RE[?]" + walls + ";B[];W[]", "unfinished."},
		{"an empty one", "", "0 moves, unfinished."},
		{"a resignation out of turn", "RE[W+Resign];B[aa]", "1 moves, W+R."},
		{"in scoring", "RE[b+r];B[];W[]", "B+R."},
		{"after the last pair", "RE[B+R];B[];W[];B[aa];W[];B[]", "5 moves, B+R. | move 5 is left out"},
		{"in words", "RE[White wins by resignation]", "W+R."},
		{"in Chinese", "RE[黑中盘胜]", "B+R."},
		{"time in scoring, for the proposer", "RE[W+Time];B[];W[]", "2 moves, W+T."},
		{"and for the other", "RE[B+T];B[];W[]", "2 moves, B+T."},
		{"a forfeit", "RE[B+Forfeit];B[];W[]", "B+F. | the history does not show it"},
		{"void at once", "RE[Void];B[aa]", "Void."},
		{"void later", "RE[Void];B[aa];W[bb]", "Void. | the history does not show it"},
		{"an RE that is not read is not counted over", "RE[Aufgabe]" + walls + ";B[];W[]", "unfinished. | RE[Aufgabe] was not read"},
		{"unknown rules", "RU[Tibetan]" + walls + ";B[];W[]", "W+7. | RU[Tibetan] names no rules"},
		{"territory: 10 points and 2 prisoners to 5", "RU[Japanese]" + walls + ";B[];W[]TB[aa:be]TW[ea:ee]", "B+7."},
		{"unmarked points are neutral", "RU[korean]" + walls + ";B[];W[]TB[aa:be]TW[ea:eb]", "B+10."},
		{"play after two passes still costs", "RU[Japanese]" + walls + ";B[];W[];B[be];W[];B[]TB[aa:bd][ae]TW[ea:ee]", "19 moves, B+6."},
		{"the main line is the first variation", "RE[B+R](;B[aa](;W[bb])(;W[aa]))(;B[cc];B[cc])", "2 moves, B+R."},
	} {
		check(t, c.name, "(;SZ[5]"+c.record+")", c.want)
	}
}

// Black's stones own all 81 points, less the komi and the compensation.
func TestHandicapAndKomi(t *testing.T) {
	const stones = "AB[cc][gg][cg];W[];B[]"
	for _, c := range []struct{ record, want string }{
		{"HA[3]KM[0.5]RU[Japanese]" + stones, "2 moves, B+77.5."},
		{"HA[3]KM[0.5]RU[Chinese]" + stones, "B+77.5."},
		{"HA[3]KM[0.5]RU[AGA]" + stones, "B+78.5."},
		{"HA[3]KM[0.5]RU[NZ]" + stones, "B+80.5."},
		{"RU[chinese];AB[cc];AB[gg];W[];B[]", "B+79."},
		{"HA[3]RU[Chinese];B[cc];B[gg];B[cg];W[];B[]", "5 moves, B+78."},
		{"HA[1]RU[Chinese];B[cc];W[];B[]", "B+81."},
		{"KM[6,5];B[cc];W[];B[]", "B+74.5."},
		{"KM[3.75];B[cc];W[];B[]", "B+73.5."},
		{"KM[650]RU[Japanese]AP[GNU Go:3.8]AP[foxwq];B[cc];W[];B[]", "B+73.5."},
		{"KM[375]RU[Chinese]AP[GNU Go:3.8]AP[foxwq]RE[B+36.75];B[cc];W[];B[]", "B+73.5."},
		{"KM[325]AP[Sabaki:0.52];B[cc];W[];B[]", "B+74.5."},
		{"KM[6.4];B[cc];W[];B[]", "B+74.5. | counting with 6.5"},
		{"KM[six];B[cc];W[];B[]", `cannot be counted: the komi "six" is not a number`},
		{"KM[six]RE[W+R];B[cc]", `W+R. | "six" is not a number`},
		{"KM[6½];B[cc];W[];B[]", "B+74.5."},
		{"KM[５目半];B[cc];W[];B[]", "B+75.5."},
		{"KM[3又3/4子];B[cc];W[];B[]", "B+73.5."},
		{"komi[6.5 points];B[cc]KO[];W[];B[]", "B+74.5."},
		{"KM[6.5]KO[6.50];B[cc];W[];B[]", "B+74.5."},
		{"KM[6.5];KO[eq]B[cc];W[];B[]", "B+74.5."},
		{"KM[400];B[cc];W[];B[]", "B+73."},
		{"KM[700];B[cc];W[];B[]", "B+74."},
		{"RU[Chinese]AB[cc];W[];B[]", "B+81."},
		{"RU[Chinese];B[cc];B[gg];W[];B[]", "B+79."},
		{"HA[4]RU[Chinese]" + stones, "B+78. | HA[4] does not match"},
	} {
		check(t, c.record, "(;SZ[9]"+c.record+")", c.want)
	}
}

func TestARefusalNamesItsCause(t *testing.T) {
	for record, want := range map[string]string{
		";B[aa];W[aa]":                          "illegal at move 2: occupied",
		"HA[2]AB[ab][ba];W[aa]":                 "illegal at move 1: suicide",
		"SZ[9];B[aa];W[jj]":                     "illegal at move 2: off_board",
		";B[Q16]":                               `move 1: "Q16" is not a point`,
		"AB[aa]AW[bb]":                          "setup stones (AW)",
		";B[aa];AB[bb][cc]":                     "setup stones (AB) after move 1",
		"AB[aa];B[bb]":                          "setup stones",
		"AB[aa:dd];W[ss]":                       "handicap over 9",
		"AB[aa:dd]AB[ee:ss]":                    "16 setup stones",
		"HA[300]":                               "handicap over 9",
		";W[aa]":                                "White moves first",
		"HA[3];B[aa];B[bb];W[cc]":               "before Black has placed the 3 handicap stones",
		";B[aa];W[bb];W[cc]":                    "one colour moves twice: white, at move 3",
		"KM[0];B[aa]KM[6.5]":                    `KM is both "0" and "6.5"`,
		"KM[5.5]KO[6.5]":                        "KM is both",
		"RE[B+R]RE[W+R]":                        "RE is both",
		";B[aa][bb]":                            "move 1 has 2 values",
		"RE[" + strings.Repeat("b ", 501) + "]": "RE is over the limit",
		"SZ[21]":                                "board size",
		"SZ[9:13]":                              "board size",
		"GM[2]":                                 "not a game of Go",
		"SZ[5]KM[30]":                           "komi of 30",
		"SZ[5];B[bb];W[cb];B[ac];W[dc];B[bd];W[cd];B[ea];W[bc];B[cc];W[bc]": "illegal at move 10: superko",
	} {
		check(t, record, "(;"+record+")", want)
	}
}

// thinkTimes lists the milliseconds between the entries, and the last entry's kind.
func thinkTimes(h transcript.History) (text string) {
	for i, e := range h.Entries[1:] {
		text += fmt.Sprint(e.Stamp.AtMs-h.Entries[i].Stamp.AtMs, " ")
	}
	return text + h.Entries[len(h.Entries)-1].Step.Kind.String()
}

func TestThinkTimesFitTheRecord(t *testing.T) {
	for _, c := range []struct{ name, record, times, warning string }{
		{"main time", "TM[60];B[aa]BL[58.5];W[bb]WL[50];B[cc]BL[0]", "1500 10000 58500 play", ""},
		{"rounding does not add up", "TM[60];B[aa]BL[59];W[bb];B[cc]BL[60];W[dd];B[ee]BL[58]", "1000 0 0 0 1000 play", ""},
		{"both clocks in every node", "TM[60];B[aa]BL[59]WL[60];W[bb]BL[59]WL[57]", "1000 3000 play", ""},
		{"byo-yomi, within a period", "TM[60]OT[3x10 byo-yomi];B[aa]BL[10]OB[3];W[bb]WL[10];B[cc]BL[10]OB[1]", "65000 50000 25000 play", ""},
		{"or with its remainder", "TM[0]OT[3x10 byo-yomi];B[aa]BL[7]OB[3];W[bb]WL[0]OW[1]", "3000 30000 play", ""},
		{"Fox's byo-yomi", "TM[60]TC[3]TT[20]RE[W+T]", "120001 flag", ""},
		{"Canadian", "TM[10]OT[2/30 Canadian];B[aa]BL[25]OB[1];W[bb];B[cc]BL[30]OB[2]", "15000 0 12500 play", ""},
		{"GoGui's wording", "TM[10]OT[2 moves / 1 min]RE[W+T]", "70001 flag", ""},
		{"FF[3]'s Canadian", "TM[10]OM[2]OP[30];B[aa];W[bb]RE[W+T]", "0 0 40001 flag", ""},
		{"a wrapped OT", "TM[60]OT[3x20\r\nbyo-yomi]RE[W+T]", "120001 flag", ""},
		{"typed names", "Time[60]Overtime[3x20]RE[W+T]", "120001 flag", ""},
		{"Fischer", "TM[60]OT[5 fischer];B[aa]BL[64];W[bb]WL[5]", "1000 60000 play", ""},
		{"simple", "TM[0]OT[30 simple]RE[W+T]", "30001 flag", ""},
		{"handicap stones share a turn", "HA[2]TM[60];B[aa]BL[58];B[bb]BL[55]", "0 5000 play", ""},
		{"the late move left out", "TM[60]RE[W+T];B[aa]BL[20];W[bb]WL[59]", "40000 1000 20001 flag", ""},
		{"the late move recorded", "TM[60]RE[W+T];B[aa]BL[20];W[bb]WL[59];B[cc]BL[-3]", "40000 1000 20001 flag", ""},
		{"a flag after four weeks", "TM[2419200]OT[86400 fischer]RE[B+T];B[aa]", "0 2419200001 flag", ""},
		{"no clock", "RE[B+T];B[aa]", "1000 60001 flag", ""},
		{"play below zero", "TM[60];B[aa]BL[-3];W[bb]WL[59]", "1000 1000 play", " | below zero; using the plain clock"},
		{"undeclared overtime", "TM[60];B[aa]BL[2];W[bb];B[cc]BL[596]", "1000 1000 1000 play", " | at move 3 (596 s) does not fit"},
		{"undeclared periods", "TM[60];B[aa]BL[30]OB[5]", "1000 play", " | does not fit"},
		{"periods that come back", "TM[0]OT[3x10 byo-yomi];B[aa]BL[10]OB[1];W[bb];B[cc]BL[10]OB[3]", "1000 1000 1000 play", " | does not fit"},
		{"overtime inside TM", "TM[40:00(5x1:00)]RE[W+T]", "2700001 flag", ""},
		{"with hours", "TM[1:00:00(25/10:00)]RE[W+T]", "4200001 flag", ""},
		{"in units", "TM[3h]RE[W+T]", "10800001 flag", ""},
		{"in words", "TM[1 hour 30 min each]LC[2]LT[30]RE[W+T]", "5460001 flag", ""},
		{"a dash for none", "TM[-]RE[W+T]", "60001 flag", ""},
		{"an unreadable TM", "TM[an\x1bhour];B[aa]", "1000 play", " | TM[an hour] is not a time"},
		{"a decimal comma", "TM[1,5h]RE[W+T]", "5400001 flag", ""},
		{"a comma that may mark thousands", "TM[1,800];B[aa]", "1000 play", " | may mark thousands or decimals"},
		{"an unknown OT", "TM[60]OT[hourglass];B[aa]", "1000 play", " | OT[hourglass]"},
		{"too many periods", "TM[60]OT[300x10 byo-yomi];B[aa]", "1000 play", " | OT[300x10 byo-yomi]"},
		{"two main times", "TM[60]TM[600];B[aa]", "1000 play", ` | TM is both "60" and "600"`},
		{"two overtimes", "TM[60]OT[3x10];B[aa]OT[5 fischer]", "1000 play", " | OT is both"},
		{"a year each", "TM[31536000];B[aa]", "1000 play", " | at most 30 days"},
	} {
		if g := check(t, c.name, "(;"+c.record+")", "moves"+c.warning); g.end.Seq > 0 && thinkTimes(g.History) != c.times {
			t.Errorf("%s: %s, want %s", c.name, thinkTimes(g.History), c.times)
		}
	}
}

func FuzzAnyRecordIsRefusedOrVerifies(f *testing.F) {
	f.Add(string(testkit.Must(os.ReadFile(testkit.Root("examples", "sample.sgf")))))
	f.Add("(;SZ[5]HA[2]AB[aa][ee]TM[9]OT[2/30 Canadian]RE[W+T];W[]WL[3]OW[1];B[]BL[1];W[cc];B[];W[])")
	f.Add("(;SZ[5]TM[1]OT[3x1 byo-yomi]RE[B+1];B[aa]BL[1]OB[2];W[bb]WL[0.5]TB[bb])")
	f.Fuzz(func(t *testing.T, text string) {
		// Only a move can be at fault: the steps and times that replay makes up must all be accepted.
		if _, err := playText(t, text); err != nil && (strings.HasPrefix(err.Error(), "the referee refused") || strings.Contains(err.Error(), "out_of_time: ")) {
			t.Error(err)
		}
	})
}
