<?php

declare(strict_types=1);

namespace Joute;

/** The methods of Player that name this game's moves. */
trait Choices
{
    /** @return string */
    public function friendChoice()
    {
        return Moves::FRIEND;
    }

    /** @return string */
    public function foeChoice()
    {
        return Moves::FOE;
    }
}
