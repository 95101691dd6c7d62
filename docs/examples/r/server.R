# hmmbench's wire protocol (docs/protocol.md) for any R library. It needs jsonlite.

# Signal this from a method that cannot take the input it was given.
unsupported <- function(why) stop(errorCondition(why, class = "unsupported"))

decode <- function(value, payload) {
  if (!is.list(value)) return(value)
  if (is.null(value[["offset"]])) return(lapply(value, decode, payload))
  size <- c(float64 = 8, float32 = 4, int64 = 8, int32 = 4, uint8 = 1, bool = 1)[[value$type]]
  what <- if (startsWith(value$type, "float")) "double" else "integer"
  shape <- unlist(value$shape)
  bytes <- payload[value$offset + seq_len(prod(shape) * size)]
  numbers <- readBin(bytes, what, prod(shape), size, signed = size > 1, endian = "little")
  # The wire has rows end to end, and R has columns.
  if (length(shape) > 1) aperm(array(numbers, rev(shape))) else numbers
}

receive <- function(requests) {
  line <- readLines(requests, 1, encoding = "UTF-8")
  if (!length(line)) return(NULL)
  request <- jsonlite::parse_json(line)
  decode(request, readBin(requests, "raw", request$bytes))
}

send <- function(replies, reply) {
  chunks <- list()
  bytes <- 0
  encode <- function(value) {
    if (is.list(value)) return(lapply(value, encode))
    if (!is.numeric(value)) return(value)
    shape <- if (is.array(value)) dim(value) else length(value)
    chunks[[length(chunks) + 1]] <<- as.double(if (is.array(value)) aperm(value) else value)
    offset <- bytes
    bytes <<- bytes + 8 * length(value)
    list(type = "float64", shape = as.list(shape), offset = offset)
  }
  if (!is.null(reply$answers)) reply$answers <- encode(reply$answers)
  reply$bytes <- bytes
  line <- jsonlite::toJSON(reply, auto_unbox = TRUE, digits = NA, null = "null")
  writeBin(charToRaw(paste0(enc2utf8(line), "\n")), replies)
  for (chunk in chunks) writeBin(chunk, replies, endian = "little")
  flush(replies)
}

# `about` holds the declarations. `prepare` turns a named list of inputs into the library's
# types, outside the clock. `methods` is a named list of functions.
serve <- function(about, prepare, methods) {
  requests <- file("stdin", "rb")
  replies <- file("/dev/stdout", "wb", raw = TRUE)
  sink(stderr())  # Whatever the library prints goes to the log.
  slots <- list()

  describe <- function(request) {
    versions <- list(R = as.character(getRversion()))
    c(about, list(protocol = 1, methods = as.list(names(methods)), versions = versions))
  }
  load <- function(request) {
    if (request$slot == 0) slots <<- list(list())
    inputs <- slots[[1]]
    inputs[names(request$inputs)] <- prepare(request$inputs)
    slots[[request$slot + 1]] <<- inputs
    list()
  }
  run <- function(request) {
    method <- methods[[request$method]]
    keywords <- vapply(request$keywords, `[[`, "", 1)
    used <- c(unlist(request$arguments), vapply(request$keywords, `[[`, "", 2))
    calls <- lapply(request$slots, function(slot) {
      arguments <- slots[[slot + 1]][used]
      names(arguments) <- c(rep("", length(request$arguments)), keywords)
      started <- unclass(Sys.time())
      answer <- do.call("method", arguments)
      list(answer = answer, seconds = unclass(Sys.time()) - started)
    })
    list(answers = lapply(calls, `[[`, "answer"), seconds = lapply(calls, `[[`, "seconds"))
  }

  handlers <- list(describe = describe, load = load, run = run)
  while (!is.null(request <- receive(requests))) {
    calls <- NULL
    reply <- tryCatch(
      withCallingHandlers(
        handlers[[request$request]](request),
        error = function(e) calls <<- sys.calls()
      ),
      unsupported = function(e) list(error = conditionMessage(e), kind = "unsupported"),
      error = function(e) {
        lines <- vapply(calls, function(call) deparse(call, nlines = 1), "")
        story <- paste(c(lines, paste("Error:", conditionMessage(e))), collapse = "\n")
        list(error = conditionMessage(e), traceback = story)
      }
    )
    send(replies, reply)
  }
}
