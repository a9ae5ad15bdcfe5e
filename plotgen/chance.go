package plotgen

import (
	"strconv"
	"strings"

	"github.com/dialogsim/dialogsim/scenario"
)

// chance reads a probability: a number from 0 to 1, a percentage or a word.
func chance(n scenario.Node, fallback float64) float64 {
	if !n.Exists() || n.IsNumber() {
		return n.Number(fallback, 0, 1)
	}
	text := n.Text("")
	if digits, ok := strings.CutSuffix(text, "%"); ok {
		percent, err := strconv.ParseFloat(strings.TrimSpace(digits), 64)
		if err != nil || !(percent >= 0 && percent <= 100) {
			n.Fail(CodeBadRule, "%q is not a percentage from 0%% to 100%%", text)
			return fallback
		}
		return percent / 100
	}
	if text != "" && text[0] >= '0' && text[0] <= '9' {
		return n.Number(fallback, 0, 1) // says what is wrong with the number
	}
	words := []string{"never", "rare", "unlikely", "even", "likely", "almost always", "always"}
	if i := n.OneOf("chance", words); i >= 0 {
		return [...]float64{0, 0.05, 0.2, 0.5, 0.8, 0.95, 1}[i]
	}
	return fallback
}
