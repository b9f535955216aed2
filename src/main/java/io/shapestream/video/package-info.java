/** Frames from video files, webcams and network cameras, through the user's ffmpeg. */
@NullMarked
package io.shapestream.video;

import org.jspecify.annotations.NullMarked;
