package js

import (
	"math"
	"slices"

	"github.com/dop251/goja"

	"github.com/dialogsim/dialogsim/internal/portable"
)

// Standard returns the names that scripts keep of the standard library. The rest
// reads the clock, compiles text past the step counter, or allocates at will.
func Standard() []string {
	return []string{
		"Array", "Boolean", "Error", "Infinity", "JSON", "Map", "Math", "NaN", "Number", "Object", "RangeError", "Set", "String",
		"TypeError", "isFinite", "isNaN", "parseFloat", "parseInt", "undefined",
	}
}

func (m *Machine) member(path ...string) *goja.Object {
	o := m.GlobalObject()
	for _, name := range path {
		o = o.Get(name).ToObject(m.Runtime)
	}
	return o
}

// trim cuts the standard library down. Its errors are ignored, since a new
// runtime's globals can all be changed.
func (m *Machine) trim() {
	functions, arrays, texts, maths := m.member("Function", "prototype"), m.member("Array", "prototype"), m.member("String", "prototype"), m.member("Math")
	_ = functions.Delete("constructor")
	m.meter(functions, "apply", false)
	m.meter(m.member("Array"), "from", false)
	for _, name := range arrays.GetOwnPropertyNames() {
		if !slices.Contains([]string{"constructor", "length", "pop", "push", "at"}, name) {
			m.meter(arrays, name, false)
		}
	}
	for _, name := range []string{"concat", "padEnd", "padStart", "repeat", "replace", "replaceAll", "split"} {
		m.meter(texts, name, name == "repeat" || name == "padEnd" || name == "padStart")
	}
	power := m.ToValue(func(c goja.FunctionCall) goja.Value {
		return m.ToValue(portable.Pow(c.Argument(0).ToFloat(), c.Argument(1).ToFloat()))
	})
	_, _, _ = maths.Set("pow", power), maths.Set("exp", portable.Exp), maths.Set("log", portable.Log)
	for _, name := range m.GlobalObject().GetOwnPropertyNames() {
		if !slices.Contains(Standard(), name) {
			_ = m.GlobalObject().Delete(name)
		}
	}
	m.Define(powerName, power)
}

// meter makes a built-in function pay beforehand for the size of what it is given.
// With counts, its first argument multiplies that.
func (m *Machine) meter(o *goja.Object, name string, counts bool) {
	builtIn, ok := o.Get(name).Export().(Native)
	if !ok {
		return
	}
	_ = o.Set(name, func(c goja.FunctionCall) goja.Value {
		work := float64(size(c.This))
		if counts && name == "repeat" {
			work *= c.Argument(0).ToFloat()
		} else if counts {
			work = c.Argument(0).ToFloat()
		}
		for _, arg := range c.Arguments {
			work += float64(size(arg))
		}
		if work >= perStep && !m.spend(int(min(work/perStep, math.MaxInt32/2))) {
			return goja.Undefined()
		}
		return builtIn(c)
	})
}

// size returns the length of a text, an array or a plain object that has one.
func size(v goja.Value) int {
	switch v := v.(type) {
	case goja.String:
		return v.Length()
	case *goja.Object:
		if v.Prototype() == nil { // the host's own objects, which throw at unknown names
			return 0
		}
		if length := v.Get("length"); length != nil {
			return int(max(0, min(length.ToInteger(), math.MaxInt32)))
		}
	}
	return 0
}

// Host returns an object that Go backs. It has no prototype.
func (m *Machine) Host(d goja.DynamicObject) *goja.Object {
	o := m.NewDynamicObject(d)
	_ = o.SetPrototype(nil) // a dynamic object always allows it
	return o
}

// Seal freezes the global object and all that can be reached from it or from some
// further values, so that no script can leave anything behind for another.
func (m *Machine) Seal(further ...goja.Value) {
	describe, _ := goja.AssertFunction(m.member("Object", "getOwnPropertyDescriptor"))
	seen := map[*goja.Object]bool{}
	for queue := append(further, m.GlobalObject()); len(queue) > 0; queue = queue[1:] {
		o, ok := queue[0].(*goja.Object)
		if !ok || o == nil || seen[o] {
			continue
		}
		seen[o], queue = true, append(queue, o.Prototype())
		for _, name := range o.GetOwnPropertyNames() {
			if d, err := describe(nil, o, m.ToValue(name)); err == nil {
				queue = append(queue, d.ToObject(m.Runtime).Get("value"))
			}
		}
		m.Freeze(o)
	}
}

// Freeze freezes one value, which must not be a [Machine.Host].
func (m *Machine) Freeze(v goja.Value) {
	freeze, _ := m.member("Object", "freeze").Export().(Native)
	freeze(goja.FunctionCall{This: goja.Undefined(), Arguments: []goja.Value{v}})
}
