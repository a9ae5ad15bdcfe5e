# Prints a mystery in Godot 3, with dialogsim on the PATH.
#
#   godot3-server --path examples/godot --script mystery.gd
extends SceneTree

const Dialogsim := preload("dialogsim.gd")


func _init() -> void:
	var engine := Dialogsim.new()
	var told := engine.start("dialogsim", OS.get_user_data_dir()) and _tell(engine)
	engine.stop()
	quit(0 if told else 1)


func _tell(engine: Dialogsim) -> bool:
	var game := {"id": engine.request("new", {"seed": "7"}).get("id")}
	var step := {"done": false}
	while step and not step.done:
		step = engine.request("step", game)
		for line in step.get("lines", []):
			print(line.speaker + ": " + line.text if line.speaker else line.text)
	engine.request("close", game)
	return not step.empty()
