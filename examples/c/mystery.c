/* Prints a mystery through the shared library. It reads JSON with cJSON.
 *
 *   go build -buildmode=c-shared -o dist/libdialogsim.so ./cmd/libdialogsim
 *   cc examples/c/mystery.c -Icmd/libdialogsim -Ldist -ldialogsim -lcjson -o dist/mystery
 *   LD_LIBRARY_PATH=dist dist/mystery */
#include <cjson/cJSON.h>
#include <stdio.h>
#include <stdlib.h>

#include "dialogsim.h"

static const char *text_of(const cJSON *object, const char *field) {
	return cJSON_GetStringValue(cJSON_GetObjectItem(object, field));
}

/* Calls a method that has one string parameter. The caller deletes the result. */
static cJSON *call(dialogsim_engine engine, const char *method, const char *name, const char *value) {
	cJSON *request = cJSON_CreateObject();
	cJSON_AddStringToObject(request, "jsonrpc", "2.0");
	cJSON_AddNumberToObject(request, "id", 1);
	cJSON_AddStringToObject(request, "method", method);
	cJSON_AddStringToObject(cJSON_AddObjectToObject(request, "params"), name, value);
	char *request_text = cJSON_PrintUnformatted(request);

	char *reply_text = dialogsim_call(engine, request_text);
	cJSON *reply = cJSON_Parse(reply_text);
	cJSON *result = cJSON_DetachItemFromObject(reply, "result");
	if (result == NULL) {
		fprintf(stderr, "%s failed: %s\n", method, reply_text);
		exit(EXIT_FAILURE);
	}
	cJSON_Delete(reply);
	dialogsim_free(reply_text);
	cJSON_free(request_text);
	cJSON_Delete(request);
	return result;
}

int main(void) {
	dialogsim_engine engine = dialogsim_open();
	cJSON *game = call(engine, "new", "seed", "7");
	for (int done = 0; !done;) {
		cJSON *step = call(engine, "step", "id", text_of(game, "id"));
		const cJSON *line;
		cJSON_ArrayForEach(line, cJSON_GetObjectItem(step, "lines")) {
			const char *speaker = text_of(line, "speaker");
			printf("%s%s%s\n", speaker, *speaker ? ": " : "", text_of(line, "text"));
		}
		done = cJSON_IsTrue(cJSON_GetObjectItem(step, "done"));
		cJSON_Delete(step);
	}
	cJSON_Delete(game);
	dialogsim_close(engine);
	return EXIT_SUCCESS;
}
