package netfile

import "strings"

// readXMLBIF reads XMLBIF 0.3, and the form before it, whose elements are named
// VALUE and PROBABILITY and whose tables are in the order of BIF.
func readXMLBIF(d *draft, root *element) {
	networks := root.all("network")
	if len(networks) != 1 {
		d.stop(root.at, "the file holds %d networks, but needs one", len(networks))
		return
	}
	for _, variable := range networks[0].all("variable") {
		d.declare(d.only(variable, "name"), xmlbifKind(d, variable), variable.contents("outcome", "value"))
	}
	for _, definition := range networks[0].all("definition", "probability") {
		t := d.define(d.only(definition, "for"), definition.contents("given"))
		layout := childFastest
		if definition.name == "probability" && root.attribute("version").text < "0.3" {
			layout = childSlowest
		}
		for _, part := range definition.children {
			switch part.name {
			case "table":
				t.setWhole(d.numbersIn(part.content), layout)
			case "entry":
				t.setRow(part.contents("value", "outcome"), d.numbersIn(d.only(part, "table")))
			case "default":
				t.setFallback(d.numbersIn(d.only(part, "table")))
			}
		}
	}
}

func xmlbifKind(d *draft, variable *element) Kind {
	stated := variable.attribute("type")
	if old := variable.contents("type"); stated.text == "" && len(old) > 0 {
		stated = old[0]
	}
	switch strings.ToLower(stated.text) {
	case "", "nature", "chance", "discrete":
	case "decision":
		return Decision
	case "utility":
		return Utility
	default:
		d.stop(stated.at, `a variable of type %q cannot be read, only "nature", "decision" and "utility"`, stated.text)
	}
	return Chance
}
