"""dlib's HOG detector on the five ETHZ classes: the yardstick of the speed report.

dlib_peer.py train SPLIT_DIR MODEL_DIR   trains each class that MODEL_DIR lacks
dlib_peer.py time MODEL_DIR FRAME...     for each line read, searches every frame and prints milliseconds a frame
"""

import json
import statistics
import sys
import time
from collections import defaultdict
from pathlib import Path

import dlib

CLASSES = ["applelogo", "bottle", "giraffe", "mug", "swan"]
WINDOW_PIXELS = 72 * 72


def rectangles_by_image(coco):
    """dlib refuses boxes unlike its one window, so each keeps its centre and area and takes the usual shape."""
    aspect = statistics.geometric_mean(label["bbox"][2] / label["bbox"][3] for label in coco["annotations"])
    rectangles = defaultdict(list)
    for label in coco["annotations"]:
        left, top, width, height = label["bbox"]
        if width * height >= WINDOW_PIXELS:
            centre = dlib.point(round(left + width / 2), round(top + height / 2))
            new_width = (width * height * aspect) ** 0.5
            rectangles[label["image_id"]].append(dlib.centered_rect(centre, round(new_width), round(new_width / aspect)))
    return rectangles


def train(split, models):
    options = dlib.simple_object_detector_training_options()
    options.C = 5
    options.upsample_limit = 0
    options.detection_window_size = WINDOW_PIXELS
    for name in CLASSES:
        model = Path(models, f"{name}.svm")
        if not model.exists():
            print(f"Training dlib on {name}", file=sys.stderr)
            coco = json.loads(Path(split, f"{name}-train.json").read_text(encoding="utf-8"))
            rectangles = rectangles_by_image(coco)
            images = [dlib.load_rgb_image(str(Path(split, image["file_name"]))) for image in coco["images"]]
            boxes = [rectangles[image["id"]] for image in coco["images"]]
            dlib.train_simple_object_detector(images, boxes, options).save(str(model))


def serve_timings(models, *frames):
    detectors = [dlib.simple_object_detector(str(Path(models, f"{name}.svm"))) for name in CLASSES]
    for _ in sys.stdin:
        start = time.perf_counter()
        for frame in frames:
            dlib.simple_object_detector.run_multiple(detectors, dlib.load_rgb_image(frame), 0, 0.0)
        print(1000 * (time.perf_counter() - start) / len(frames), flush=True)


if __name__ == "__main__":
    {"train": train, "time": serve_timings}[sys.argv[1]](*sys.argv[2:])
