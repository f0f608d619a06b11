extends "record.gd"
## How a call ended.

## [code]OK[/code], or the cause of the failure.
var status: Chess.Status
## An English sentence that names the cause. It is empty after a success.
var message: String
## In a text that was refused, the byte of its UTF-8 at which the fault begins.
var offset: int
