// A host that makes every mistake which the header says it will survive, and
// then plays one seed on several threads at once.
#include <cassert>
#include <string>
#include <thread>
#include <vector>

#include "dialogsim.h"

static std::string raw(dialogsim_engine engine, const char *request) {
	char *reply = dialogsim_call(engine, request);
	std::string copy = reply ? reply : "";
	dialogsim_free(reply);
	return copy;
}

static std::string call(dialogsim_engine engine, const std::string &method, const std::string &params) {
	return raw(engine, (R"({"jsonrpc":"2.0","id":1,"method":")" + method + R"(","params":{)" + params + "}}").c_str());
}

static bool has(const std::string &text, const char *part) { return text.find(part) != std::string::npos; }

static std::string start(dialogsim_engine engine) {
	std::string made = call(engine, "new", R"("seed":3,"suspects":4)");
	size_t from = made.find(R"("id":"a-)");
	assert(from != std::string::npos);
	return made.substr(from, made.find(',', from) - from);
}

int main() {
	dialogsim_engine engine = dialogsim_open(), other = dialogsim_open();
	assert(engine != 0 && other != engine);
	assert(has(raw(engine, nullptr), "-32700"));
	assert(has(raw(engine, "\xff{"), "-32700"));
	assert(raw(engine, R"({"jsonrpc":"2.0","method":"methods"})").empty());
	assert(has(call(other, "step", start(engine)), "-32001"));
	assert(has(call(other, "new", R"("scenario":"heist")"), "player_id"));
	dialogsim_close(other);
	dialogsim_close(other);
	dialogsim_close(0);
	assert(has(call(other, "new", ""), "not open"));
	assert(has(call(0, "new", ""), "not open"));

	std::vector<std::string> stories(4);
	std::vector<std::thread> threads;
	for (std::string &story : stories) {
		threads.emplace_back([engine, &story] {
			for (std::string id = start(engine); !has(story, R"("done":true)");) {
				story += call(engine, "step", id);
				assert(!has(story, R"("error")"));
			}
		});
	}
	for (std::thread &thread : threads) thread.join();
	for (const std::string &story : stories) assert(story == stories[0] && has(story, R"("turn":10,)"));
	dialogsim_close(engine);
}
