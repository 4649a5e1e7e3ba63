<?php

declare(strict_types=1);

namespace Joute;

/** The methods of Player that name this game's moves. */
trait Choices
{
    /** @return string */
    public function rockChoice()
    {
        return Moves::ROCK;
    }

    /** @return string */
    public function paperChoice()
    {
        return Moves::PAPER;
    }

    /** @return string */
    public function scissorsChoice()
    {
        return Moves::SCISSORS;
    }
}
