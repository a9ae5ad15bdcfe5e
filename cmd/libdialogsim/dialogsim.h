/* dialogsim: game characters who reason. docs/engines.md lists the methods.
 *
 * Every function can be called from any thread. The library holds the Go
 * runtime, so it must never be unloaded, nor used in a child after fork. */
#ifndef DIALOGSIM_H
#define DIALOGSIM_H

#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* A set of playthroughs. 0 is never a valid one. */
typedef uint64_t dialogsim_engine;

/* Returns a new engine, or 0 if none can be made. */
dialogsim_engine dialogsim_open(void);

/* Answers one JSON-RPC 2.0 request or batch. Both texts are UTF-8 and end in a
 * zero byte. Every failure, a closed engine included, comes as an error reply.
 * Pass the reply to dialogsim_free. It is NULL only if the request held nothing
 * but notifications. */
char *dialogsim_call(dialogsim_engine engine, const char *request);

/* Frees a reply. NULL is allowed. */
void dialogsim_free(char *reply);

/* Drops an engine and its playthroughs. Calls under way finish first on their
 * own threads, and closing twice does nothing. */
void dialogsim_close(dialogsim_engine engine);

#ifdef __cplusplus
}
#endif

#endif
