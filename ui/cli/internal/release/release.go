// Package release names a build, for --version and for the archives.
package release

import "runtime/debug"

// Number is raised with each release. It is in the source since not every build can ask Git.
const Number = "v0.3.0"

// Name is the number, with the commit if Go has recorded one, and a mark if the files differed from it.
func Name(info *debug.BuildInfo) string {
	if info == nil {
		return Number
	}
	var commit, edited string
	for _, setting := range info.Settings {
		switch {
		case setting.Key == "vcs.revision":
			commit = "+" + setting.Value[:min(12, len(setting.Value))]
		case setting.Key == "vcs.modified" && setting.Value == "true":
			edited = ".dirty"
		}
	}
	return Number + commit + edited
}
