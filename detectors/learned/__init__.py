"""The trained models, served with numpy and ONNX Runtime."""
