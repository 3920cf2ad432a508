package reaction

import (
	"testing"

	"github.com/wildbond/wildbond/internal/testutil"
)

func TestSpeechMentionsAWordInAnyScript(t *testing.T) {
	for _, c := range []struct {
		phrase, speech string
		want           bool
	}{
		{"quest", "Any QUEST?", true},
		{"quest", "a request", false},
		{"lost goat", "my goat is lost", true},
		{"lost goat", "my goat", false},
		{"काम", "कोई काम है?", true},
		{"काम", "कीमा", false},
		{"任务", "有任务吗？", true},
		{"任务", "任何服务", false},
		{"quest", "有quest吗", true},
		{"クエスト", "ｸｴｽﾄはありますか", true},
		{"セール", "ルビーとセット", false},
		{"퀘스트", "퀘스트가 있나요", true},
		{"งาน", "มีงานไหม", true},
		{"café", "one cafe\u0301, please", true},
		{"cafe", "one cafe\u0301, please", false},
		{"straße", "STRASSE", true},
		{"👋", "hi 👋", true},
		{"👋", "hi", false},
	} {
		testutil.Equal(t, mentions(c.speech, c.phrase), c.want, c.speech, c.phrase)
	}
}
