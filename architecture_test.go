package dialogsim_test

import (
	"go/parser"
	"go/token"
	"io/fs"
	"maps"
	"os/exec"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
)

const modulePath = "github.com/dialogsim/dialogsim"

// importRows are the public packages, by folder. Each may import only from the
// rows above its own, or its parent.
var importRows = [][]string{
	{"bn", "bn/netfile", "equilibrium", "cast", "scenario", "planner/strips", "planner/mcts"},
	{"maid", "maid/gamefile", "plotgen", "planner/pddl"},
	{"beliefs"},
	{"sentences"},
	{"internal/wording"},
	{"dialog"},
	{"trace"},
	{"."},
	{"internal/world"},
	{"internal/social", "internal/script"},
	{"internal/quest", "internal/director"},
	{"internal/simulation"},
	{"sim"},
	{"cmd/dialogsim", "cmd/libdialogsim", "cmd/dialogsim-wasm"},
}

// rowOf returns a package's row from 1, or 0 if it has none of its own.
func rowOf(pkg string) int {
	return 1 + slices.IndexFunc(importRows, func(row []string) bool { return slices.Contains(row, pkg) })
}

func within(pkg string, trees ...string) bool {
	return slices.ContainsFunc(trees, func(tree string) bool { return pkg == tree || strings.HasPrefix(pkg, tree+"/") })
}

// An importGraph gives each package's imports, those of this module as folders.
type importGraph map[string][]string

// readImports parses the source, so that it sees what build tags would hide.
// Tests may import what they like.
func readImports(t *testing.T) importGraph {
	t.Helper()
	g := importGraph{}
	err := filepath.WalkDir(".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && name != "." && (entry.Name()[0] == '.' || slices.Contains([]string{"testdata", "node_modules", "dist"}, entry.Name())):
			return filepath.SkipDir
		case !strings.HasSuffix(name, ".go") || strings.HasSuffix(name, "_test.go"):
			return nil
		}
		file, err := parser.ParseFile(token.NewFileSet(), name, nil, parser.ImportsOnly)
		if err != nil {
			return err
		}
		pkg := filepath.ToSlash(filepath.Dir(name))
		imports := g[pkg]
		for _, spec := range file.Imports {
			imported, _ := strconv.Unquote(spec.Path.Value) // the parser has checked it
			imports = append(imports, folderOf(imported))
		}
		slices.Sort(imports)
		g[pkg] = slices.Compact(imports)
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func folderOf(imported string) string {
	if within(imported, modulePath) {
		return path.Join(".", strings.TrimPrefix(imported, modulePath))
	}
	return imported
}

// breaches lists the chains of imports that lead from a public package to one in
// its own row or a lower one. A package without a row counts as what it imports.
func (g importGraph) breaches() []string {
	var found []string
	for _, pkg := range slices.Concat(importRows...) {
		seen := map[string]bool{}
		var follow func(from, chain string)
		follow = func(from, chain string) {
			for _, next := range g[from] {
				if seen[next] {
					continue
				}
				seen[next] = true
				parent := next != "." && next == path.Dir(pkg)
				if row := rowOf(next); row == 0 {
					follow(next, chain+" -> "+next)
				} else if row >= rowOf(pkg) && !parent {
					found = append(found, chain+" -> "+next)
				}
			}
		}
		follow(pkg, pkg)
	}
	return found
}

func TestImportsFollowTheRows(t *testing.T) {
	g := readImports(t)
	for _, chain := range g.breaches() {
		t.Errorf("%s: a package may import only from the rows above its own, or its parent", chain)
	}
	for _, pkg := range slices.Sorted(maps.Keys(g)) {
		beside := within(pkg, "content", "examples", "bench") || slices.Contains(strings.Split(pkg, "/"), "internal")
		if rowOf(pkg) == 0 && !beside {
			t.Errorf("the public package %s has no row", pkg)
		}
	}
}

func TestBreachesOfTheRowsAreFound(t *testing.T) {
	g := importGraph{
		"bn/netfile": {"bn", "cast"},
		"beliefs":    {"bn", "fmt", "internal/a"},
		"internal/a": {"internal/b"},
		"internal/b": {"dialog"},
		"trace":      {"."},
		"sim":        {"internal/a", "."},
	}
	want := []string{"bn/netfile -> cast", "beliefs -> internal/a -> internal/b -> dialog", "trace -> ."}
	if got := g.breaches(); !slices.Equal(got, want) {
		t.Errorf("breaches = %q, want %q", got, want)
	}
}

func TestOnlyScriptImportsTheScriptEngine(t *testing.T) {
	for pkg, imports := range readImports(t) {
		for _, imported := range imports {
			if strings.HasPrefix(imported, "github.com/dop251/goja") && !within(pkg, "internal/script") {
				t.Errorf("%s imports %s", pkg, imported)
			}
		}
	}
}

func TestAMysteryLinksNoPlannerEngineDatabaseOrServer(t *testing.T) {
	out, err := exec.CommandContext(t.Context(), "go", "list", "-deps", ".").Output()
	linked := strings.Fields(string(out))
	if err != nil || !slices.Contains(linked, modulePath+"/dialog") {
		t.Fatalf("go list: %v\n%s", err, out)
	}
	for _, imported := range linked {
		if within(folderOf(imported), "planner", "internal/script", "github.com/dop251", "go.etcd.io/bbolt", "database/sql", "net/http", "internal/server") {
			t.Errorf("the root package links %s", imported)
		}
	}
}
