// Valid text that yaml-cpp 0.7 refuses or garbles: a `?` inside brackets, JSON's surrogate pairs, and `\_` and `\N`.
#pragma once

#include <string>

#include "io/errors.hpp"

namespace spar {

// The text for the parser, in which each troublesome byte is one that UTF-8 never uses. Every place stays the same.
std::string masked_for_parser(std::string text);

// A scalar of the masked text, as it was meant. Throws InputError for half a surrogate pair.
std::string unmasked(std::string_view scalar, bool has_escapes, const Place& place);

}  // namespace spar
