package replay

import (
	"testing"

	"github.com/tachiai-go/keeper/goban"
	"github.com/tachiai-go/keeper/transcript"
)

func TestAResultInAnyWording(t *testing.T) {
	const b, w, count = goban.Black, goban.White, transcript.AgreedCount
	for want, wordings := range map[claim][]string{
		{transcript.Resignation, b, 0}: {"B+R", "b + resign", "Ｂ＋Ｒ", "B R", "Black by resignation", "White resigned", "W resigns, B wins",
			"B+R (White resigned)", "B+Res.", "Black 3d wins by resignation", "Black wins at move 153 by resignation", "黑中盘胜", "共211手 黑中盘胜", "白中盘负", "白投了", "153手完、黒中押し勝ち", "211수 끝, 흑 불계승", "백 불계패", "B+R \xba\xda"},
		{transcript.Time, w, 0}:        {"W+T", "W+Time", "White wins on time", "Black lost on time", "Black ran out of time", "黑超时负", "白時間切れ勝ち"},
		{transcript.Abandonment, w, 0}: {"W+F", "W+Forfeit", "Black forfeits", "黒反則負け"},
		{count, b, 3.5}: {"B+3.5", "B+3,5", "B 3.5", "Black wins by 3.5 points", "White lost by 3.5", "250手完 黒3目半勝ち", "흑 3집반승", "黑胜1又3/4子",
			"Result: B+3.5", "B+3.5 (result corrected)", "B+3.5 (2 points of time penalty)", "Black wins by 3.5 in overtime"},
		{count, w, 0.5}:           {"白半目勝ち", "白胜1/4子", "백 반집승", "W+0.5 (250 moves)"},
		{count, w, 0}:             {"W+", "White wins", "白胜", "W+?", "W+Score", "White wins by points", "Result: White wins", "Jigo (White wins)"},
		{reason: count}:           {"0", "Draw", "B+0.0", "和棋", "263手完 持碁"},
		{reason: transcript.Void}: {"Void", "無勝負"},
		{}:                        {"", "?", "? (No further moves known)", "Unknown"},
	} {
		for _, re := range wordings {
			if got, ok := parseClaim(re); got != want || !ok {
				t.Errorf("%q: %+v, %v; want %+v", re, got, ok, want)
			}
		}
	}
	for _, re := range []string{"Schwarz gewinnt", "Black", "Black wins, White wins", "3.5", "Black was late", "\xba\xda", "\x83B+\x83R",
		"B+Aufgabe", "Black wins by adjudication", "B+\xd6\xd0\xc5\xcc"} {
		if got, ok := parseClaim(re); ok || got != (claim{}) {
			t.Errorf("%q was read as %+v", re, got)
		}
	}
}
