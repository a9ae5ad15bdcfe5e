package director

import "testing"

func TestAMovePlayedAgainIsJudgedByItsOwnPast(t *testing.T) {
	d := &Director{rules: &Rules{retained: 2}}
	again, other := Case{Source: learned, Script: []Step{{Function: Claim}}}, Case{Source: learned}
	d.retain(again, 1)
	d.retain(other, 0.25)
	d.retain(again, 0.5)
	if got := d.state.Learned[0].Merit; got != 0.75 {
		t.Errorf("after 1 and 0.5 its merit is %v", got)
	}
}
