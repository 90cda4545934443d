/* Inputs to routes. */
#pragma once
